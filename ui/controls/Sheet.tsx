/** A modal dialog: a sheet from the bottom of a phone, a card on a larger screen. */
import "./sheet.css";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import { closeSheet, stackSheet } from "../state/navigation";
import { Button, IconButton } from "./Buttons";
import { Announcer, Toast } from "./Feedback";

interface Props {
  title: string;
  /** `aside` leaves the board in view, to show what an option does; `wide` is for reading;
   * `columns` puts its children side by side on a low screen. */
  kind?: "aside" | "wide" | "columns";
  /** With no control to focus, keys can only scroll it if it takes the focus itself. */
  isText?: boolean;
  children: ComponentChildren;
}

export function Sheet({ title, kind, isText, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Starting on the sheet itself reads its title out, and raises no keyboard.
    element?.focus();
    // Closing it properly hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={dialog}
      class={`sheet ${kind ?? ""}`}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault();
        closeSheet();
      }}
      onPointerDown={({ target }) => {
        pressedOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => pressedOutside.current && target === dialog.current && closeSheet()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t("close")} onClick={closeSheet} />
      </header>

      <div class="sheet-body stack" tabIndex={isText ? 0 : undefined}>
        {children}
      </div>
      {/* All outside a modal dialog is hidden and mute, so it has its own. */}
      <Toast />
      <Announcer />
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  action: string;
  isDangerous?: boolean;
}

/** Asks first, and runs `proceed` only on a yes. */
export function confirm({ title, text, action, isDangerous }: Question, proceed: () => void): void {
  const accept = (): void => {
    closeSheet();
    proceed();
  };
  stackSheet(
    <Sheet title={title}>
      <p>{text}</p>
      <div class="button-row">
        <Button onClick={closeSheet}>{t("cancel")}</Button>
        <Button kind={isDangerous ? "danger" : "primary"} onClick={accept}>
          {action}
        </Button>
      </div>
    </Sheet>,
  );
}
