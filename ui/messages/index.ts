/** The one source of text. Messages are in ICU format, and their keys are typed from the English. */
import { IntlMessageFormat } from "intl-messageformat";
import english from "./en.json";

export type MessageKey = keyof typeof english;

const compiled = new Map<MessageKey, IntlMessageFormat>();

export function t(key: MessageKey, values?: Record<string, string | number>): string {
  if (!values) return english[key];
  // Only plurals and numbers need the formatter, whose locale data takes long to load at start-up.
  if (!/\{\w+,/.test(english[key]))
    return english[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  const format =
    compiled.get(key) ?? new IntlMessageFormat(english[key], "en", undefined, { ignoreTag: true });
  compiled.set(key, format);
  return String(format.format(values));
}
