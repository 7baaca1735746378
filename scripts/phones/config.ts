/** What a build for a phone adds to tauri.conf.json. */
import { licenceResources } from "../package/notices";
import { output } from "../support/programs";

/** For `--config`. Tauri reads the version from Cargo.toml only for a desktop, and would ship 1.0 for ever. */
export function phoneConfig(target: string): string {
  const version = output("cargo", ["pkgid", "--locked", "hex-game"]).split(/[#@]/).pop();
  return JSON.stringify({ version, bundle: { resources: licenceResources(target) } });
}
