import { AppWindow } from "../support/window";
import { expect, test } from "./fixture";

test("the computer wins a game, which is reviewed and still there after a restart", async ({ desktop }) => {
  const app = await AppWindow.launch(desktop);
  const computer = { level: 10, opens: false };
  await app.call("new_game", { setup: { width: 5, height: 5, opening: "none", computer } });
  await app.newBoard(5);
  for (let stones = 2; (await app.text(".prompt h2")) !== "You lose"; stones += 2) {
    await app.mouse(await app.middleOf("[aria-label$=empty]"));
    await expect.poll(async () => (await app.call("current_game")).stones.length).toBe(stones);
    await expect.poll(() => app.text(".prompt h2")).toMatch(/Your move|You lose/);
  }
  await app.press("Review");
  await app.press("Turning point");
  await expect.poll(() => app.text(".review-words")).toMatch(/^1\. e5 Blunder/);
  await app.quit();

  const again = await AppWindow.launch(desktop);
  await expect.poll(() => again.text("main h1")).toBe("Player 1 – Computer 10");
  await expect.poll(() => again.text("[aria-label=Blunder]")).toBe("??");
});
