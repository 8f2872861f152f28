const TICK_MS = 50;

/**
 * Calls `bark` after so many seconds, unless the returned function is called first.
 * It counts ticks, not the clock: time that the harness spends busy or suspended is not the target's.
 */
export function startWatchdog(seconds: number, bark: () => void): () => void {
  let ticks = Math.ceil((seconds * 1000) / TICK_MS);
  const timer = setInterval(() => {
    if (--ticks > 0) return;
    clearInterval(timer);
    bark();
  }, TICK_MS);
  return () => clearInterval(timer);
}
