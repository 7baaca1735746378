import type { Language } from "../bindings";

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGES: Record<Language, string> = {
  en: "English",
  da: "Dansk",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pl: "Polski",
  pt: "Português",
  ar: "العربية",
  ja: "日本語",
  zh: "简体中文",
};

export function isRightToLeft(language: Language): boolean {
  return language === "ar";
}

export function asLanguage(code: string | undefined): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((language) => language === code);
}

/** The first of the system's languages, such as `pt-BR`, that the app has. */
export function bestLanguage(wanted: readonly string[]): Language {
  return wanted.map((tag) => asLanguage(tag.toLowerCase().split(/[-_]/)[0])).find(Boolean) ?? "en";
}
