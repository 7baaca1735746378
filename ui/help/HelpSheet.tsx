import "./help.css";
import { ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../controls/Buttons";
import { Sheet } from "../controls/Sheet";
import { t } from "../messages";
import { colourName } from "../messages/game";
import { send } from "../state/store";
import { PracticeBoard } from "./PracticeBoard";

const TOPICS = ["swap", "pie", "draws", "moving", "keys", "history"] as const;
const LINKS = ["wikipedia", "hexWiki"] as const;

export function HelpSheet(): JSX.Element {
  const colours = { red: colourName("red"), blue: colourName("blue") };
  return (
    <Sheet title={t("menu.howToPlay")} kind="wide">
      <p class="help-text">{t("help.rules", colours)}</p>
      <PracticeBoard />
      {TOPICS.map((topic) => (
        <section key={topic} class="help-text">
          <h3>{t(`help.${topic}.title`)}</h3>
          <p>{t(`help.${topic}`, colours)}</p>
        </section>
      ))}
      <div class="button-row">
        {LINKS.map((link) => (
          <Button key={link} icon={ExternalLink} onClick={() => send("open_link", { link })}>
            {t(`help.${link}`)}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
