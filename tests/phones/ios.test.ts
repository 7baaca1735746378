/**
 * Our changes, applied to the templates of the pinned Tauri CLI. Only its build for macOS has those
 * for iOS, so they are read out of that program, where they stand as plain text.
 */
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { applyIosChanges, ICON_SET } from "../../scripts/phones/ios-project";
import { onlyFile } from "../../scripts/support/installers";
import { output } from "../../scripts/support/programs";
import { ROOT, scratchFolder } from "../support/paths";

const scratch = scratchFolder();
after(() => rmSync(scratch, { recursive: true }));

function cliForMacOs(): string {
  const manifest = readFileSync(join(ROOT, "node_modules/@tauri-apps/cli/package.json"), "utf8");
  const { version } = JSON.parse(manifest) as { version: string };
  output("npm", ["pack", "--prefer-offline", `@tauri-apps/cli-darwin-arm64@${version}`], { cwd: scratch });
  output("tar", ["-xf", onlyFile(scratch, ".tgz")], { cwd: scratch });
  return readFileSync(onlyFile(scratch, ".node"), "latin1");
}

const cli = cliForMacOs();

/** A file of the templates follows its own path. */
function iconSetTemplate(): string {
  const path = `${ICON_SET}/Contents.json`;
  const start = cli.indexOf(`${path}{`);
  assert.ok(start >= 0, `the CLI has no template of ${path}`);
  return cli.slice(start + path.length, cli.indexOf("\n}", start) + 2);
}

function projectWith(name: string, contents: string): string {
  mkdirSync(join(scratch, name, ICON_SET), { recursive: true });
  writeFileSync(join(scratch, name, ICON_SET, "Contents.json"), contents);
  return join(scratch, name);
}

test("each of the template's icons is replaced by one of ours, with no alpha channel", () => {
  const project = projectWith("changed", iconSetTemplate());
  applyIosChanges(project);
  const theirs = new Set(
    [...cli.matchAll(/AppIcon\.appiconset\/(AppIcon-[\w.@-]+?\.png)/g)].map(([, name]) => name),
  );
  const ours = readdirSync(join(project, ICON_SET)).filter((name) => name.endsWith(".png"));
  assert.deepEqual(new Set(ours), theirs);
  assert.ok(ours.includes("AppIcon-512@2x.png"), "the App Store's icon");
  for (const name of ours)
    assert.equal(PNG.sync.read(readFileSync(join(project, ICON_SET, name))).alpha, false, name);
});

test("a new name or size in the template stops the build", () => {
  for (const [from, to] of [
    ["AppIcon-60x60@3x", "AppIcon-64x64@3x"],
    ['"60x60"', '"64x64"'],
  ] as const) {
    const project = projectWith("surprising", iconSetTemplate().replace(from, to));
    assert.throws(() => applyIosChanges(project), /has changed: it wants AppIcon-6/);
  }
});

test("the CLI still has the file, folder and variable that the build relies on", () => {
  for (const name of [
    "Info.ios.plist",
    "gen/apple",
    "APPLE_DEVELOPMENT_TEAM",
    "no-sign",
    "skip-targets-install",
  ])
    assert.ok(cli.includes(name), name);
});
