import type { GameView } from "../../ui/bindings";
import { expect, test } from "./fixture";

const PLAIN_BROWSER = `delete WebAssembly.Suspending;
  const validate = WebAssembly.validate;
  WebAssembly.validate = (bytes) => !String(bytes).includes("253,128,2") && validate(bytes);`;

test("a browser with neither relaxed SIMD nor suspension stops the engine, and plays", async ({
  page,
  player,
  backend,
}) => {
  await page.addInitScript(PLAIN_BROWSER);
  await page.context().route("**/engine.worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${PLAIN_BROWSER}}${await response.text()}` });
  });
  await page.reload();
  await backend.call("new_game", {
    setup: { width: 19, height: 19, opening: "none", computer: { level: 10 } },
  });
  const [worker] = await Promise.all([page.waitForEvent("worker"), backend.play("j10")]);
  await Promise.all([worker.waitForEvent("close"), backend.call("undo")]);

  await player.newGame(5);
  await player.pressCell("a1");
  await expect.poll(async () => ((await backend.call("current_game")) as GameView).stones.length).toBe(2);
  expect(backend.requests.filter((url) => /engine.*wasm/.test(url)).join()).not.toContain("relaxed");
});

test("an engine that could not be fetched is fetched again", async ({ page, host }) => {
  await page.goto(host.address);
  await page.getByRole("button", { name: "New" }).tap();
  await page.getByRole("radio", { name: "Computer" }).tap();
  await page.getByRole("button", { name: "5×5" }).tap();
  await expect(page.locator("dialog")).toHaveCount(0);
  await host.stop();
  await page.waitForTimeout(400);
  await page.locator("[data-cell=a1]").tap({ force: true });
  await expect(page.locator(".toast")).toContainText("That did not work");
  await host.start();
  await expect(page.locator("main td:not([aria-label$=empty])")).toHaveCount(2);
});

test.use({ serviceWorkers: "block" });
