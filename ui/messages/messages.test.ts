import { IntlMessageFormat } from "intl-messageformat";
import { expect, test, vi } from "vitest";
import english from "./en.json";
import { clockText } from "./game";

vi.mock("../state/store", () => ({}));

test("every message is well formed", () => {
  for (const message of Object.values(english))
    expect(() => new IntlMessageFormat(message, "en")).not.toThrow();
});

test("a clock shows zero only when time is up", () => {
  const shown = [0, 1, 9900, 9901, 59_001, 3_599_001].map(clockText);
  expect(shown).toEqual(["0:00.0", "0:00.1", "0:09.9", "0:10", "1:00", "1:00:00"]);
});
