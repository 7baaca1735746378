/** The one folder where every build leaves what can be installed. */
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../../tests/support/paths";

export const INSTALLERS: string = join(ROOT, "installers");

/** The one file with this ending, at any depth. */
export function onlyFile(folder: string, ending: string): string {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const [found, ...others] = names.filter((name) => name.endsWith(ending));
  if (!found) throw new Error(`There is no *${ending} in ${folder}`);
  if (others.length > 0) throw new Error(`There is more than one *${ending} in ${folder}`);
  return join(folder, found);
}

export function deliver(file: string, name: string = basename(file)): void {
  mkdirSync(INSTALLERS, { recursive: true });
  copyFileSync(file, join(INSTALLERS, name));
  console.log(join(INSTALLERS, name));
}
