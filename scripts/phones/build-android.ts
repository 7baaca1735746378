/** `npm run android` builds an APK to install and an AAB for the Play Store. */
import { join, resolve } from "node:path";
import { ROOT } from "../../tests/support/paths";
import { deliver, onlyFile } from "../support/installers";
import { script, tauri } from "../support/programs";
import { applyAndroidChanges, generateAndroidProject } from "./android-project";
import { phoneConfig } from "./config";
import { findAndroidTools, missingRustTargets, stopIfMissing } from "./requirements";

/** Tauri's names and Rust's, for phones, older phones, and emulators and Chromebooks. */
const TARGETS = {
  aarch64: "aarch64-linux-android",
  armv7: "armv7-linux-androideabi",
  x86_64: "x86_64-linux-android",
};

await script(() => {
  const { found, missing } = findAndroidTools(process.env);
  stopIfMissing("Android", [...missing, ...missingRustTargets(Object.values(TARGETS))]);
  Object.assign(process.env, found);
  const keystore = process.env.ANDROID_KEYSTORE;
  // Gradle runs in another folder.
  if (keystore) process.env.ANDROID_KEYSTORE = resolve(keystore);

  const project = generateAndroidProject(join(ROOT, "src-tauri"));
  applyAndroidChanges(project);
  const config = phoneConfig(TARGETS.aarch64);
  tauri([
    "android",
    "build",
    "--ci",
    "--apk",
    "--aab",
    "--config",
    config,
    "--target",
    ...Object.keys(TARGETS),
  ]);

  const outputs = join(project, "app/build/outputs");
  const name = keystore ? "hex" : "hex-debug-key";
  deliver(onlyFile(join(outputs, "apk"), ".apk"), `${name}.apk`);
  deliver(onlyFile(join(outputs, "bundle"), ".aab"), `${name}.aab`);
});
