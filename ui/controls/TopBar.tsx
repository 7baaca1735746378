import "./top-bar.css";
import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../messages";
import { goBack } from "../state/navigation";
import { IconButton } from "./Buttons";

/** The head of every screen but the game's. */
export function TopBar(props: { title: string; detail?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <header class="top-bar">
      <IconButton icon={ArrowLeft} label={t("back")} onClick={goBack} />
      <div>
        <h1 class="one-line">{props.title}</h1>
        {props.detail && <p class="soft one-line">{props.detail}</p>}
      </div>
      {props.children}
    </header>
  );
}
