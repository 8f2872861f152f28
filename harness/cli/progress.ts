import type { Progress } from '../hold/options.ts';
import { visible } from '../text/visible.ts';
import { clip, counted } from '../text/words.ts';

const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\u001B[K';

/** Keeps one line up to date while `work` runs, on a terminal only. */
export async function withProgress<Value>(work: (progress?: Progress) => Promise<Value>): Promise<Value> {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === 'dumb') return work();
  let last = { activity: '', time: 0 };
  try {
    return await work(({ activity, cases }) => {
      const time = performance.now();
      if (activity === last.activity && time - last.time < REDRAW_MILLISECONDS) return;
      last = { activity, time };
      const line = visible(cases > 0 ? `${activity}, ${counted(cases, 'case')} so far` : activity);
      stderr.write(CLEAR_LINE + clip(line, (stderr.columns || 80) - 1));
    });
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
