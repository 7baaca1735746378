/**
 * `npm run test:package`, as root on Debian or Ubuntu after `npm run package`: installs the .deb,
 * uses it as the user `nobody` from another folder, and removes it again.
 */
import assert from "node:assert/strict";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Desktop, until } from "../../tests/support/desktop";
import { AppWindow } from "../../tests/support/window";
import { INSTALLERS, onlyFile } from "../support/installers";
import { output, script, succeeds } from "../support/programs";

const PACKAGE = "hex-game";
const DESKTOP_ENTRY = "/usr/share/applications/hex-game.desktop";
const APPSTREAM = "/usr/share/metainfo/org.hexgame.hex.metainfo.xml";
const CONTENTS = [
  "/usr/bin/hex-game",
  "/usr/bin/hex-cli",
  DESKTOP_ENTRY,
  APPSTREAM,
  "/usr/share/mime/packages/hex-game.xml",
  "/usr/share/icons/hicolor/128x128/apps/hex-game.png",
  "/usr/share/icons/hicolor/scalable/apps/hex-game.svg",
  "/usr/lib/hex-game/LICENSE.txt",
  "/usr/lib/hex-game/NOTICES.txt",
];
const AS_NOBODY = ["--reuid=nobody", "--regid=nogroup", "--clear-groups"];
const RECORD = "(;FF[4]GM[11]SZ[5]GN[Opened];B[c3];W[b4];B[d2])";

function checkContents(listing: string, kind: string): void {
  for (const path of CONTENTS) assert.ok(listing.split("\n").includes(path), `the ${kind} lacks ${path}`);
}

async function useAsNobody(desktop: Desktop): Promise<void> {
  const games = join(desktop.home, "my games");
  const file = join(games, "a game é.sgf");
  mkdirSync(games);
  for (const name of [file, join(games, "other.hsgf")]) writeFileSync(name, RECORD);
  output("chown", ["-R", "nobody:", desktop.home]);
  chmodSync(desktop.home, 0o755);
  const options = { cwd: games, env: { ...desktop.env, PATH: "/usr/bin:/bin" } };
  const asNobody = (...command: string[]): string => output("setpriv", [...AS_NOBODY, ...command], options);

  assert.match(asNobody("hex-cli", "convert", file, "--to", "moves"), /c3 b4 d2/);
  for (const name of [file, "other.hsgf"]) {
    const type = asNobody("gio", "info", "-a", "standard::content-type", name).split(" ").pop() ?? "";
    assert.match(asNobody("gio", "mime", type), /hex-game\.desktop/, `Hex is not offered for ${name}`);
  }

  const command = ["setpriv", ...AS_NOBODY, "env", "--chdir", games, "/usr/bin/hex-game"];
  const first = await AppWindow.launch(desktop, { command });
  assert.equal(output("ps", ["-o", "user=", "-p", String(first.pid)]), "nobody");
  await first.call("new_game", { setup: { width: 3, height: 3, opening: "none" } });
  await until("the small board", async () => (await first.text("[data-cell=d1]")) === null);
  await first.play("b1 a1 b2 a2");
  await first.quit();

  const second = await AppWindow.launch(desktop, { command });
  assert.equal((await second.call("current_game")).stones.length, 4, "the game was not resumed");
  await second.play("b3");
  assert.equal((await second.call("winner"))?.colour, "red");
  await until("the result in the transcript", () => second.transcript.includes("Red wins"));
  await second.quit();

  const third = await AppWindow.launch(desktop, { command: [...command, "a game é.sgf"] });
  await until("the import", async () => (await third.text(".analysis, dialog")) !== null);
  assert.equal(await third.text("h1"), "Opened", String(await third.text("body")));
  await third.middleOf(".analysis [data-cell=e5]");
  await third.quit();
}

await script(async () => {
  if (process.getuid?.() !== 0) throw new Error("This installs a package, so run it as root.");
  if (succeeds("dpkg", ["--status", PACKAGE]))
    throw new Error(`This would remove the ${PACKAGE} that is installed here. Use another machine.`);
  checkContents(output("rpm", ["--query", "--list", "--package", onlyFile(INSTALLERS, ".rpm")]), ".rpm");

  output("apt-get", ["install", "--yes", "--no-install-recommends", onlyFile(INSTALLERS, ".deb")]);
  try {
    checkContents(output("dpkg", ["--listfiles", PACKAGE]), ".deb");
    output("desktop-file-validate", [DESKTOP_ENTRY]);
    output("appstreamcli", ["validate", "--no-net", APPSTREAM]);
    const desktop = await Desktop.start();
    await useAsNobody(desktop).finally(() => desktop.stop());
  } finally {
    output("dpkg", ["--purge", PACKAGE]);
  }
  console.log("The .deb installed, played a game across a restart and opened a record, as nobody.");
});
