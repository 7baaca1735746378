/** Passing words: a toast for the eye and announcements for a screen reader. */
import { type Signal, signal } from "@preact/signals";

interface ToastContent {
  text: string;
  action?: { label: string; run: () => void };
}

const TOAST_MS = 4000;
const TOAST_WITH_ACTION_MS = 9000;

export const toast: Signal<ToastContent | null> = signal(null);
export const announcement: Signal<string> = signal("");
let expiry: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string, action?: ToastContent["action"]): void {
  hideToast();
  toast.value = { text, action };
  announce(text);
  expiry = setTimeout(hideToast, action ? TOAST_WITH_ACTION_MS : TOAST_MS);
}

export function hideToast(): void {
  clearTimeout(expiry);
  toast.value = null;
}

export function announce(text: string): void {
  // A live region stays silent unless its text changes.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
