/** Whether the keys go to a text field. */
export function isTyping(): boolean {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement) return !["radio", "checkbox", "range"].includes(focused.type);
  return focused instanceof HTMLTextAreaElement;
}
