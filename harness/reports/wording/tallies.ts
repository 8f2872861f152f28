import type { Result, Tally } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { number } from '../../text/words.ts';

export interface TallyView {
  text: string;
  state: 'pass' | 'fail' | 'waived' | 'absent';
}

/** Suites by targets. */
export function describeTallies(result: Result) {
  const targets = targetNames(result);
  return {
    targets: targets.map(visible),
    rows: result.suites.map(({ name, tallies }) => ({
      suite: visible(name),
      cells: targets.map((target) => describeTally(tallies[target], target, result)),
    })),
  };
}

export function targetNames({ targets, suites, failures }: Result): string[] {
  return [
    ...new Set([
      ...targets.map(({ name }) => name),
      ...suites.flatMap(({ tallies }) => Object.keys(tallies)),
      ...failures.map(({ target }) => target),
    ]),
  ];
}

export function describeTally(tally: Tally | undefined, target: string, { drift }: Result): TallyView {
  if (!tally || tally.checked === 0) return { text: '-', state: 'absent' };
  const { checked, failed, drifted, accepted = 0 } = tally;
  if (failed + drifted + accepted === 0) return { text: `${number(checked)} ok`, state: 'pass' };
  const faults = [
    failed && `${number(failed)} failed`,
    drifted && `${number(drifted)} drifted`,
    accepted && `${number(accepted)} accepted`,
  ];
  return {
    text: `${faults.filter(Boolean).join(', ')} of ${number(checked)}`,
    state: failed === 0 && drift.every((each) => each.isWaived || each.target !== target) ? 'waived' : 'fail',
  };
}
