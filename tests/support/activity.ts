/**
 * A page script that counts redraws and timers in `window.activity`. Timers count as they fire,
 * since WebDriver sets one of its own for each script, which never does.
 */
export const COUNT_ACTIVITY = `{
  window.activity = 0;
  const counted = (run) => function (...given) { window.activity++; return run.apply(this, given); };
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule(counted(callback), ...rest);
  }
  HTMLCanvasElement.prototype.getContext = counted(HTMLCanvasElement.prototype.getContext);
}`;
