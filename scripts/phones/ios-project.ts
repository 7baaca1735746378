/** Our changes to Tauri's Xcode project. Tauri itself merges in src-tauri/Info.ios.plist. */
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "../../tests/support/paths";

export const ICON_SET = "Assets.xcassets/AppIcon.appiconset";

interface Slot {
  filename: string;
  size: string;
  scale: string;
}

/** Fills every slot of the project's icon set, so that none of Tauri's own icons is left. */
export function applyIosChanges(project: string): void {
  const set = join(project, ICON_SET);
  const { images } = JSON.parse(readFileSync(join(set, "Contents.json"), "utf8")) as { images: Slot[] };
  for (const { filename, size, scale } of images) {
    const ours = join(ROOT, "src-tauri/icons/ios", filename);
    const pixels = Number.parseFloat(size) * Number.parseFloat(scale);
    if (!existsSync(ours) || PNG.sync.read(readFileSync(ours)).width !== pixels)
      throw new Error(
        `Tauri's template of ${ICON_SET} has changed: it wants ${filename} at ${pixels} px. Run: npm run icons`,
      );
    copyFileSync(ours, join(set, filename));
  }
}
