import { selectGroups } from '../harness/cases/select.ts';
import { check } from '../harness/check/check.ts';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../harness/check/options.ts';
import { packagePath } from '../harness/package-root.ts';
import { PATIENCE } from '../harness/protocol/pace.ts';
import type { Result } from '../harness/result/result.ts';
import { contractCall } from '../harness/settings/shorthand.ts';
import { swift } from '../harness/targets/swift/language.ts';
import { buildMutant } from './build.ts';
import type { Mutant } from './mutant.ts';

/** The default check of a mutant, under `--allow-drift`, as far as its first failure. */
export function trial(mutant: Mutant, folder: string, { fixtures }: { fixtures: boolean }): Promise<Result> {
  const language = { ...swift, build: () => buildMutant(mutant, folder) };
  return check({
    command: 'check',
    flags: [],
    spec: packagePath('spec'),
    isShipped: false,
    targets: [
      {
        name: 'Mutant',
        language,
        sources: [],
        distance: contractCall(),
        errors: {},
        limits: true,
        allowDrift: true,
      },
    ],
    suites: [],
    select: (...choice) => selectGroups(...choice).filter((group) => fixtures || !group.fixtures),
    seed: DEFAULT_SEED,
    runs: DEFAULT_RUNS,
    save: false,
    patience: { ...PATIENCE, crashes: 1, stalls: 1 },
    secondsAfterFailure: 0,
  });
}
