/** Keeps the field being typed in clear of the on-screen keyboard. */
import { isTyping } from "../controls/typing";

/**
 * Android shrinks the page for the keyboard. iOS only lays the keyboard over it, so there the page
 * gives up that height itself, through `--keyboard`.
 */
export function makeRoomForKeyboard(): void {
  const adjust = (): void => {
    const seen = visualViewport?.scale === 1 && isTyping() ? visualViewport.height : innerHeight;
    document.documentElement.style.setProperty(
      "--keyboard",
      `${Math.max(Math.round(innerHeight - seen), 0)}px`,
    );
    for (const box of [document.documentElement, document.body]) box.scrollTop = 0;
    if (isTyping()) document.activeElement?.scrollIntoView({ block: "nearest" });
  };
  visualViewport?.addEventListener("resize", adjust);
  addEventListener("resize", adjust);
  addEventListener("focusin", () => isTyping() && adjust());
}
