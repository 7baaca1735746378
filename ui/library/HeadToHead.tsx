import type { JSX } from "preact";
import type { LibraryQuery } from "../bindings";
import { t } from "../messages";
import { useFromLibrary } from "./useFromLibrary";

/** Each pair of names, with their wins against each other. */
export function HeadToHead({
  query,
  onPick,
}: {
  query: LibraryQuery;
  onPick(names: string[]): void;
}): JSX.Element | null {
  const rivalries = useFromLibrary("head_to_head", { query });
  if (!rivalries) return null;
  if (rivalries.length === 0) return <p class="library-empty">{t("library.noRivals")}</p>;
  return (
    <div class="library-list">
      <ul>
        {rivalries.map(({ names, wins, games }) => (
          <li key={names.join("\n")}>
            <button type="button" class="rivalry" onClick={() => onPick(names)}>
              <span class="one-line">{names[0]}</span>
              <span>
                <strong>{t("library.wins", { first: wins[0], second: wins[1] })}</strong>
                <span class="soft">{t("library.count", { count: games })}</span>
              </span>
              <span class="one-line">{names[1]}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
