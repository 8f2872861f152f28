import { distinctProblems } from '../problem.ts';
import type { Result } from '../result/result.ts';
import type { CaseToSave } from '../spec/save.ts';

/** What one step of a check adds to its result. */
export interface Outcome
  extends Pick<
    Result,
    | 'cases'
    | 'targets'
    | 'suites'
    | 'failures'
    | 'drift'
    | 'errors'
    | 'skipped'
    | 'comparisons'
    | 'differences'
    | 'unreached'
  > {
  toSave: CaseToSave[];
  /** The files that `--save` and `--accept` wrote. */
  written: string[];
}

export function merge(parts: Partial<Outcome>[]): Outcome {
  const all = <Key extends keyof Outcome>(key: Key) =>
    parts.flatMap((part): unknown => part[key] ?? []) as Outcome[Key];
  return {
    cases: parts.reduce((sum, { cases = 0 }) => sum + cases, 0),
    targets: all('targets'),
    suites: [...new Set(all('suites').map(({ name }) => name))].map((name) => ({
      name,
      tallies: Object.assign(
        {},
        ...all('suites')
          .filter((suite) => suite.name === name)
          .map(({ tallies }) => tallies),
      ),
    })),
    failures: all('failures'),
    drift: all('drift'),
    errors: distinctProblems(all('errors')),
    skipped: all('skipped'),
    toSave: all('toSave'),
    comparisons: all('comparisons'),
    differences: all('differences'),
    unreached: all('unreached'),
    written: all('written'),
  };
}
