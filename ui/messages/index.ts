/** The one source of text. Messages are in ICU format, and their keys are typed from the English. */
import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { Language } from "../bindings";
import english from "./en.json";

export type MessageKey = keyof typeof english;
export type Messages = Record<MessageKey, string>;

/** Whatever calls `t` while it renders follows a change of language. */
const catalogue = signal({
  language: "en" as Language,
  messages: english as Messages,
  compiled: new Map<MessageKey, IntlMessageFormat>(),
});

export function language(): Language {
  return catalogue.value.language;
}

/** A key that the messages lack stays in English. */
export function setMessages(language: Language, messages: Partial<Messages>): void {
  catalogue.value = { language, messages: { ...english, ...messages }, compiled: new Map() };
}

/** Numbers use the same digits as the cells' names and the clocks. */
export function locale(): string {
  return `${language()}-u-nu-latn`;
}

export function t(key: MessageKey, values?: Record<string, string | number>): string {
  const { messages, compiled } = catalogue.value;
  if (!values) return messages[key];
  // Only plurals and numbers need the formatter, whose locale data takes long to load at start-up.
  if (!/\{\w+,/.test(messages[key]))
    return messages[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  const format =
    compiled.get(key) ?? new IntlMessageFormat(messages[key], locale(), undefined, { ignoreTag: true });
  compiled.set(key, format);
  return String(format.format(values));
}
