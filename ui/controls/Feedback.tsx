import "./feedback.css";
import type { JSX } from "preact";
import { announcement, hideToast, toast } from "../state/feedback";

export function Toast(): JSX.Element | null {
  if (!toast.value) return null;
  const { text, action } = toast.value;
  return (
    <aside class="toast">
      <span>{text}</span>
      {action && (
        <button
          type="button"
          onClick={() => {
            hideToast();
            action.run();
          }}
        >
          {action.label}
        </button>
      )}
    </aside>
  );
}

export function Announcer(): JSX.Element {
  return (
    <div class="unseen" role="status">
      {announcement}
    </div>
  );
}
