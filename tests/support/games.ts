import type { Backend } from "./backend";

/** Red leaves its bridge at move 5, and Blue wins. */
export async function playALoss(backend: Backend): Promise<void> {
  await backend.call("new_game", { setup: { width: 5, height: 5, opening: "none" } });
  await backend.play("c2 a1 b4 b3 e5 c3 e4 d3 e3 e2 d1 a3");
}
