import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test, vi } from "vitest";
import english from "./en.json";
import { clockText } from "./game";
import { setMessages, t } from "./index";
import { bestLanguage, LANGUAGES } from "./languages";

vi.mock("../state/store", () => ({}));

const catalogues = import.meta.glob<Record<string, string>>("./*.json", { eager: true, import: "default" });
type Parts = ReturnType<IntlMessageFormat["getAst"]>;

/** Every placeholder, also inside plurals, and the categories of each plural. */
function inspect(parts: Parts): { names: string[]; plurals: string[][] } {
  const own = parts.flatMap((part) => (part.type !== 0 && "value" in part ? [part.value] : []));
  const choices = parts.flatMap((part) => ("options" in part ? [part.options] : []));
  const inner = choices.flatMap((options) => Object.values(options).map(({ value }) => inspect(value)));
  return {
    names: [...new Set([...own, ...inner.flatMap(({ names }) => names)])].sort(),
    plurals: [...choices.map(Object.keys), ...inner.flatMap(({ plurals }) => plurals)],
  };
}

const read = (message: string) =>
  inspect(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst());

test("there is a catalogue for each language, and no other", () => {
  expect(Object.keys(catalogues).sort()).toEqual(
    Object.keys(LANGUAGES)
      .map((code) => `./${code}.json`)
      .sort(),
  );
});

test("a name keeps to itself in a sentence that runs right to left", () => {
  const versus = () => t("library.versus", { first: "Ann", second: "Bob" });
  setMessages("ar", catalogues["./ar.json"] ?? {});
  expect(versus()).toBe("\u2068Ann\u2069 ضد \u2068Bob\u2069");
  setMessages("en", {});
  expect(versus()).toBe("Ann – Bob");
});

describe.each(Object.keys(LANGUAGES))("%s", (language) => {
  const messages = catalogues[`./${language}.json`] ?? {};

  test("has every key, with the English placeholders", () => {
    const placeholders = (all: Record<string, string>) =>
      Object.fromEntries(Object.entries(all).map(([key, message]) => [key, message && read(message).names]));
    expect(placeholders(messages)).toEqual(placeholders(english));
  });

  test("has no straight apostrophe, which ICU would swallow", () => {
    expect(Object.values(messages).filter((message) => message.includes("'"))).toEqual([]);
  });

  test("has each plural form that a count can need", () => {
    const rules = new Intl.PluralRules(language);
    const lacksAForm = (forms: string[]) =>
      !forms.includes("=0") &&
      [1, 2, 3, 5, 11, 22, 100].some((count) => !forms.includes(rules.select(count)));
    expect(Object.values(messages).filter((message) => read(message).plurals.some(lacksAForm))).toEqual([]);
  });
});

test("the system's first language that the app has is chosen", () => {
  const chosen = [["pt-BR"], ["sv", "DE_at", "en"], ["zh-Hans-CN"], ["fi"], []].map(bestLanguage);
  expect(chosen).toEqual(["pt", "de", "zh", "en", "en"]);
});

test("a clock shows zero only when time is up", () => {
  const shown = [0, 1, 9900, 9901, 59_001, 3_599_001].map(clockText);
  expect(shown).toEqual(["0:00.0", "0:00.1", "0:09.9", "0:10", "1:00", "1:00:00"]);
});
