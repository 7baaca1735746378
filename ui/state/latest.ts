/**
 * Wraps a slow task so that one run is out at a time, and of the values that arrive meanwhile only
 * the last is used. Typing, scrolling and dragging then build no queue.
 */
export function latestOnly<T>(task: (value: T) => Promise<unknown>): (value: T) => void {
  let waiting: { value: T } | null = null;
  let isRunning = false;
  const drain = async (): Promise<void> => {
    isRunning = true;
    for (let next = waiting; next; next = waiting) {
      waiting = null;
      await task(next.value);
    }
    isRunning = false;
  };
  return (value) => {
    waiting = { value };
    if (!isRunning) void drain();
  };
}
