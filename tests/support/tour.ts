/** Walks through every screen, for the screenshots and for the tests that look at each. */
import type { Backend } from "./backend";
import { clubGames } from "./club";
import type { Player } from "./player";

/** Called on each screen. It must leave the screen as it found it. */
type Visit = (screen: string) => Promise<void>;

const OPENING = "f6 g4 e5 d7 c8 d8 f7 h5 g7 h7 e9 g8 f3 e4";
const FINISH = "i2 c5 a9 j4 b6 a7 b10 j7 h9 b7 c7";
const WIN = "d6 f5 e3 g5 f2 h4 f1 i4 e6 j3 d5 k2 f4 k1 e7 j1 e8 h1 d9 h2 d10 i1 d11";
const REVIEWED = "c2 e5 f5 f4 d5 d6 c6 c7 b7 b8 h3 g5 h5 g7 i6 h7 i7 h9 e3 f2";
/** Two versions of one game, which differ in the friend's last move. */
const FRIENDS_LINKS = [
  "#hxp1aazqcaqdaqcqmaifauaqaaaaanaw43qdijxweaqbaaaqabadaahbkaasknswkidzn52sa33oebjxk3temf4scvkezjxq",
  "#hxp1aazqcaqdaqcqmaifauaqaaaaanaw43qdijxweaqbaaaqabadaahauaasknswkidzn52sa33oebjxk3temf4scuvvk6wq",
] as const;

async function playTour(player: Player, backend: Backend, visit: Visit): Promise<void> {
  const play = (cells: string): Promise<void> => backend.play(cells);
  const sheet = async (name: string): Promise<void> => {
    await visit(name);
    await player.press("Close");
  };
  await visit("01-start");
  await player.fromHome("Saved games");
  await visit("01-library-empty");
  await player.press("Back");
  await visit("01-home");
  await player.press("Privacy");
  await sheet("01-privacy");
  await player.backToBoard();
  await player.press("New");
  await sheet("02-new-game");
  await backend.call("new_game", { setup: { width: 11, height: 11, opening: "pie" } });
  await play("c2 f6 d8");
  await visit("03-pie");

  const players: [{ name: string }, { name: string }] = [{ name: "Ann" }, { name: "Bob" }];
  await backend.call("new_game", {
    setup: {
      width: 11,
      height: 11,
      opening: "swap",
      players,
      clock: { initialMs: 300_000, incrementMs: 5000 },
    },
  });
  await play("c2");
  await visit("04-swap");
  await backend.call("swap");
  await play(`${OPENING} ${FINISH}`);
  await visit("05-play");
  await player.press("Menu");
  await sheet("06-menu");
  await player.fromMenu("Options…");
  await sheet("07-options");

  const plain = await backend.call("change_settings", { changes: {} });
  await backend.call("change_settings", {
    changes: {
      background: "water",
      stones: "blackWhite",
      moveNumbers: true,
      shading: true,
      faceToFace: true,
      portraitShape: "diamond",
      landscapeShape: "flat",
    },
  });
  await visit("08-face-to-face");
  await backend.call("change_settings", {
    changes: {
      ...plain,
      background: "hidden",
      borders: false,
      portraitShape: "checkerboard",
      landscapeShape: "checkerboard",
    },
  });
  await visit("09-checkerboard");
  await backend.call("change_settings", { changes: plain });

  await play(WIN);
  await player.page.waitForTimeout(1000);
  await visit("10-win");
  await player.fromHome("How to play");
  await sheet("11-help");
  await player.page.keyboard.press("?");
  await sheet("11-shortcuts");
  await player.fromHome("Print blank boards");
  await sheet("12-print");
  await player.backToBoard();
  await player.fromMenu("Share or export");
  await sheet("12-share");

  await player.fromMenu("Analyse this game");
  await player.top.getByRole("radio", { name: "Moves", exact: true }).waitFor();
  await backend.call("step_analysis", { step: { kind: "depth", depth: 9 } });
  await backend.call("edit_analysis", { edit: { kind: "play", cell: { col: 7, row: 7 } } });
  await backend.call("edit_analysis", { edit: { kind: "mark", cell: { col: 5, row: 5 }, mark: "triangle" } });
  await backend.call("edit_analysis", { edit: { kind: "label", cell: { col: 7, row: 5 }, text: "A" } });
  await backend.call("edit_analysis", { edit: { kind: "promote" } });
  await visit("13-analysis");
  if (await player.page.getByRole("button", { name: "This line" }).isVisible()) {
    await player.press("This line");
    await sheet("13-line");
  }
  if (await player.page.getByRole("radio", { name: "Edit" }).isVisible()) await player.press("Edit");
  await player.press("More tools");
  await visit("14-edit");
  await player.press("Back");
  await player.fromHome("Saved games");
  await visit("15-library");
  await player.top
    .getByRole("button", { name: /^More for/ })
    .first()
    .click();
  await sheet("15-library-game");
  await player.top
    .getByRole("button", { name: /^More for/ })
    .last()
    .click();
  await player.press("Delete");
  await player.press("More");
  await player.press("Deleted games");
  await sheet("15-library-bin");
  await player.press("Head to head");
  await visit("15-library-rivals");
  await player.top.getByRole("searchbox").fill("nobody");
  await player.press("Games");
  await visit("15-library-no-match");
  await backend.call("import_text", { text: "(;GM[11]SZ[5];B[z9])" });
  await player.top.getByText("off the board").waitFor();
  await sheet("15-library-refused");

  await player.backToBoard();
  await player.press("New");
  await player.press("Computer");
  await sheet("16-new-computer-game");
  const computer = { level: 5, opens: false };
  await backend.call("new_game", { setup: { width: 9, height: 9, opening: "none", computer } });
  await play("e5");
  await visit("17-thinking");
  await player.press("Hint");
  await player.page.getByText(/^Try /).first().waitFor();
  await visit("18-hint");
  for (let game = 0; game < 3; game++) {
    await backend.call("restart");
    await backend.call("resign");
  }
  await visit("19-another-level");
  await backend.call("new_game", {
    setup: { width: 9, height: 9, opening: "pie", computer: { level: 5, opens: true } },
  });
  await player.page.getByText("Your choice").first().waitFor();
  await visit("20-computer-pie");
}

async function coachTour(player: Player, backend: Backend, visit: Visit): Promise<void> {
  const tab = (name: string): Promise<void> => player.top.getByRole("radio", { name }).click();
  const see = (text: string | RegExp): Promise<void> =>
    player.top.getByText(text).first().waitFor({ timeout: 60_000 });
  await backend.call("new_game", { setup: { width: 9, height: 9, opening: "none" } });
  await backend.play(REVIEWED);
  await backend.call("resign");
  await player.press("Review");
  await see("Turning point");
  await visit("21-review");
  await player.press("Turning point");
  await visit("22-turning-point");
  await backend.call("step_analysis", { step: { kind: "end" } });
  await player.press("Previous mistake");
  await visit("22-mistake");
  await player.press("Better line");
  await see("This is a variation");
  await visit("22-better-line");
  await player.press(/^Back to the game/);
  await tab("Engine");
  await backend.call("step_analysis", { step: { kind: "depth", depth: 5 } });
  await backend.call("set_engine", { on: true });
  await see(/%$|^Wins$/);
  await visit("23-engine");
  await player.top.getByRole("list", { name: "Best lines" }).getByRole("button").first().click();
  await visit("24-line");
  await backend.call("change_settings", { changes: { overlays: ["links", "safe", "mustplay", "dead"] } });
  await backend.call("step_analysis", { step: { kind: "depth", depth: 14 } });
  await player.press("Show why");
  await visit("25-overlays");
  await player.press("Close");
  await visit("25-why");
  await backend.call("change_settings", { changes: { overlays: ["moves", "win"] } });
  await backend.call("step_analysis", { step: { kind: "end" } });
  await see("proved");
  await visit("26-proof");
  await player.press("Back");

  await player.fromHome("Lessons");
  await visit("27-lessons");
  await player.press(/The ziggurat/);
  await visit("28-lesson");
  await player.press("Next");
  await see("Step 2");
  await player.pressCell("a4");
  await see("answers at");
  await visit("28-lesson-wrong");
  await player.press("Back");
  await player.press("Openings");
  await visit("29-openings");
  await player.press("Shapes");
  await visit("29-shapes");
  await player.press(/^Crescent/);
  await visit("29-shape");
  await player.press("Next");
  await see("Step 2");
  await visit("29-shape-drill");
  await player.press("Back");
  await player.press("Puzzles");
  await visit("30-puzzles");
  await player.press("Today’s round");
  await player.press("Hint");
  await visit("31-puzzle");
}

async function anyoneTour(player: Player, backend: Backend, visit: Visit): Promise<void> {
  const see = (text: string): Promise<void> => player.top.getByText(text).first().waitFor();
  await player.press("New");
  await player.press("Handicap and help");
  await player.choose("Head start, in stones", "2");
  await player.choose("Shorter way, in rows", "1");
  await player.press("A different clock for each");
  await visit("32-handicap");
  await player.press("Close");
  await backend.call("new_game", { setup: { width: 5, height: 5, opening: "none", learner: "one" } });
  await backend.play("a1");
  await see("Take that back?");
  await visit("33-warning");
  for (let game = 0; game < 3; game++) {
    await backend.call("restart");
    await backend.call("resign");
  }
  await visit("34-another-stone");
  await player.press("+1 stone");
  await backend.play("c3");

  await backend.call("import_text", { text: FRIENDS_LINKS[0] });
  await see("Your move");
  await visit("35-friend");
  await backend.play("a5");
  await see("Not sent yet");
  await visit("36-unsent");
  await player.press("Send move");
  await see("QR code");
  await visit("37-send");
  await player.press("QR code");
  await visit("38-qr-code");
  await player.press("Close");
  await visit("39-waiting");
  await backend.call("import_text", { text: FRIENDS_LINKS[1] });
  await see("On this device");
  await visit("40-contradiction");
  await player.press("Keep mine");
  await backend.call("new_game", { setup: { width: 11, height: 11, friend: { opens: true } } });
  await player.press("Home");
  await see("Their move");
  await visit("41-home-friends");
  await player.press("Friend");
  await visit("42-new-friend-game");
}

async function clubTour(player: Player, backend: Backend, visit: Visit): Promise<void> {
  const see = (text: string | RegExp): Promise<void> =>
    player.top.getByText(text).first().waitFor({ timeout: 60_000 });
  await backend.call("import_text", { text: clubGames() });
  await see("I am Åsa Lindqvist");
  await player.top.getByRole("switch").click();
  await visit("43-import-me");
  await player.press("OK");
  await see("Alexandria Montgomery-Smith");
  await visit("44-club");
  await player.press("Insights");
  await see("Your first move");
  await visit("45-insights");
  await player.press("My names");
  await visit("46-my-names");
  await player.press("OK");
  await player.press(/^5×5/);
  await player.press(/^Review \d+ games?$/);
  await visit("47-bar");
  await player.top.getByRole("progressbar").waitFor({ state: "detached", timeout: 60_000 });
  await player.press("Insights");
  await player.top.getByRole("region", { name: "How you lost" }).scrollIntoViewIfNeeded();
  await visit("48-losses");
  await player.press("Games");
  await player.choose("Board size", "11×11");
  await player.press("Explorer");
  await see("a2");
  await visit("49-explorer");
  await player.press(/^a2 \d+ games/);
  await see(/^Swapped in/);
  await visit("50-explorer-swaps");
  await player.press("All games");
  await see(/Bob/);
  await visit("51-explorer-filter");
  await player.press(/Bob/);
  await visit("52-explorer-colour");
  await player.press("OK");
}

export const TOURS = { play: playTour, coach: coachTour, anyone: anyoneTour, club: clubTour };
