import { type SuiteGroup, selectGroups } from '../harness/cases/select.ts';
import { check } from '../harness/check/check.ts';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../harness/hold/options.ts';
import { distance } from '../harness/operations/distance.ts';
import { packagePath } from '../harness/package-root.ts';
import { PATIENCE } from '../harness/protocol/pace.ts';
import type { Result } from '../harness/result/result.ts';
import { contractCall } from '../harness/settings/shorthand.ts';
import { codeOf } from './build.ts';
import { isExample, type Mutant } from './mutant.ts';

/** These hold nine in ten of the cases, all of them short. */
const BULK = ['exhaustive', 'unicode'];

/** The default check of a mutant, under `--allow-drift`, as far as its first failure. */
export function trial(mutant: Mutant, folder: string, { fixtures }: { fixtures: boolean }): Promise<Result> {
  return check({
    command: 'check',
    flags: [],
    spec: packagePath('spec'),
    choices: mutant.variant?.choices,
    isShipped: false,
    targets: [
      {
        name: 'Mutant',
        ...codeOf(mutant, folder),
        distance: contractCall(mutant.variant?.call),
        errors: {},
        limits: true,
        allowDrift: true,
      },
    ],
    comparisons: [],
    suites: [],
    select: (...choice) =>
      selectGroups(...choice)
        .filter((group) => fixtures || !group.fixtures)
        .toSorted((x, y) => Number(canWait(x, mutant)) - Number(canWait(y, mutant))),
    seed: DEFAULT_SEED,
    runs: DEFAULT_RUNS,
    save: false,
    patience: { ...PATIENCE, crashes: 1, stalls: 1 },
    secondsAfterFailure: 0,
  });
}

/** Groups that are unlikely to catch a mutant run last, which saves most of the time. All still run. */
function canWait({ suite, operation, isBred }: SuiteGroup, mutant: Mutant): boolean {
  if (isBred) return true;
  return mutant.needsLength ? BULK.includes(suite) : !isExample(mutant) && operation === distance;
}
