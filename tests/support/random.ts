/** A seeded source of whole numbers below a bound (the minimal standard generator of Park and Miller). */
export function seededRandom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}
