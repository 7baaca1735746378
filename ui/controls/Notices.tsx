import { TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../messages";
import { describeNotice } from "../messages/problems";
import { notices, send } from "../state/store";
import { IconButton } from "./Buttons";

/** Trouble with storage. It sits above the screen rather than over it, so play can go on. */
export function Notices(): JSX.Element | null {
  if (notices.value.length === 0) return null;
  return (
    <div class="notices" role="alert">
      <TriangleAlert size={20} />
      <div>
        {notices.value.map(describeNotice).map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {notices.value.some(({ code }) => code === "damage") && (
        <IconButton icon={X} label={t("dismiss")} onClick={() => send("dismiss_notices")} />
      )}
    </div>
  );
}
