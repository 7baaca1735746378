/** What a build for a phone needs on the machine, and how to get whatever is not there. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, succeeds } from "../support/programs";

export const ANDROID_PLATFORM = 37;
/** The first to align libraries to 16 KB, as the Play Store requires. */
const OLDEST_NDK = 28;
const OLDEST_JAVA = 17;

export function stopIfMissing(system: string, missing: string[]): void {
  if (missing.length > 0)
    throw new Error(
      `To build for ${system}, this machine needs:\n${missing.map((need) => `- ${need}\n`).join("")}`,
    );
}

export function missingRustTargets(targets: string[]): string[] {
  const absent = targets.filter(
    (target) => !existsSync(output("rustc", ["--print", "target-libdir", "--target", target])),
  );
  return absent.length > 0 ? [`Rust's libraries for the phone: rustup target add ${absent.join(" ")}`] : [];
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** The number that a line of a properties file starts its value with, or 0. */
function majorVersion(file: string, key: string): number {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return Number(lines.find((line) => line.startsWith(key))?.match(/\d+/)?.[0] ?? 0);
}

/** Where Android Studio keeps the SDK and its own Java. */
function studioFolders(): { sdk: string; java: string } {
  if (process.platform === "darwin")
    return {
      sdk: join(homedir(), "Library/Android/sdk"),
      java: "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
    };
  if (process.platform === "win32")
    return {
      sdk: join(homedir(), "AppData/Local/Android/Sdk"),
      java: "C:/Program Files/Android/Android Studio/jbr",
    };
  return { sdk: join(homedir(), "Android/Sdk"), java: "/opt/android-studio/jbr" };
}

function javaVersion(home: string | undefined, env: NodeJS.ProcessEnv): number {
  if (home) return majorVersion(join(home, "release"), "JAVA_VERSION=");
  // Java 8 does not know this option, and is too old anyway.
  if (!succeeds("javac", ["--version"], { env })) return 0;
  return Number(output("javac", ["--version"], { env }).match(/\d+/)?.[0]);
}

/** Looks where Tauri does. `found` holds the variables that make it use the same tools. */
export function findAndroidTools(env: NodeJS.ProcessEnv): { found: NodeJS.ProcessEnv; missing: string[] } {
  const studio = studioFolders();
  const sdk = env.ANDROID_HOME || env.ANDROID_SDK_ROOT || studio.sdk;
  const ndk = env.NDK_HOME || join(sdk, "ndk", namesIn(join(sdk, "ndk")).sort().pop() ?? "");
  const java = env.JAVA_HOME || (existsSync(studio.java) ? studio.java : undefined);
  const missing: string[] = [];

  if (javaVersion(java, env) < OLDEST_JAVA)
    missing.push(
      `a JDK, ${OLDEST_JAVA} or newer (looked ${java ? `in ${java}` : "on PATH"}; JAVA_HOME names another)`,
    );
  if (!existsSync(sdk))
    missing.push(
      `the Android SDK, from https://developer.android.com/studio (looked in ${sdk}; ANDROID_HOME names another)`,
    );
  // With its licence accepted, Gradle fetches the platform by itself.
  const hasPlatform = namesIn(join(sdk, "platforms")).some((name) =>
    name.startsWith(`android-${ANDROID_PLATFORM}`),
  );
  if (!hasPlatform && !existsSync(join(sdk, "licenses/android-sdk-license")))
    missing.push(`SDK Platform ${ANDROID_PLATFORM}, or leave for Gradle to fetch it: sdkmanager --licenses`);
  if (majorVersion(join(ndk, "source.properties"), "Pkg.Revision") < OLDEST_NDK)
    missing.push(
      `the NDK, ${OLDEST_NDK} or newer, from the SDK Manager (looked in ${ndk}; NDK_HOME names another)`,
    );

  const { ANDROID_KEYSTORE: keystore } = env;
  if (keystore && !existsSync(keystore)) missing.push(`the file that ANDROID_KEYSTORE names: ${keystore}`);
  for (const name of keystore ? ["ANDROID_KEYSTORE_PASSWORD", "ANDROID_KEY_ALIAS"] : [])
    if (!env[name]) missing.push(`${name}, since ANDROID_KEYSTORE is set`);
  return { found: { ANDROID_HOME: sdk, NDK_HOME: ndk }, missing };
}

export function missingIosTools(): string[] {
  if (process.platform !== "darwin") return ["macOS with Xcode: Apple's tools run on no other system"];
  const tools: [program: string, args: string[], need: string][] = [
    [
      "xcodebuild",
      ["-version"],
      "Xcode, from the App Store, and then: sudo xcode-select --switch /Applications/Xcode.app",
    ],
    [
      "xcrun",
      ["--sdk", "iphoneos", "--show-sdk-path"],
      "Xcode's iOS platform: xcodebuild -downloadPlatform iOS",
    ],
    [
      "brew",
      ["--version"],
      "Homebrew, from https://brew.sh, with which Tauri installs XcodeGen and CocoaPods",
    ],
  ];
  return tools.filter(([program, args]) => !succeeds(program, args)).map(([, , need]) => need);
}
