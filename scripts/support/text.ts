/** Replaces the one place where `from` stands, and fails if it is gone or has multiplied. */
export function replaceOnce(text: string, from: string, to: string, where: string): string {
  const parts = text.split(from);
  if (parts.length !== 2)
    throw new Error(
      `${where} has changed: this should stand in it once, not ${parts.length - 1} times:\n${from}`,
    );
  return parts.join(to);
}
