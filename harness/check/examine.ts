import type { Contract } from '../../ts-ref/reference/contract.ts';
import { batchesOf } from '../cases/batches.ts';
import type { SuiteGroup } from '../cases/select.ts';
import { Examination } from '../compare/examination.ts';
import { PATIENCE, type Patience } from '../compare/pace.ts';
import { runBatches } from '../compare/run.ts';
import { entriesOf } from '../explain/entries.ts';
import type { ContractOperation } from '../operations/operation.ts';
import type { Problem } from '../problem.ts';
import type { Result, SuiteSummary } from '../result/result.ts';
import type { CaseToSave } from '../spec/save.ts';
import type { Target } from '../targets/target.ts';
import { type CheckOptions, DEFAULT_RUNS, type Progress } from './options.ts';
import { allPrepared } from './prepared.ts';

export interface Outcome
  extends Pick<Result, 'cases' | 'targets' | 'suites' | 'failures' | 'drift' | 'errors'> {
  toSave: CaseToSave[];
}

export const NOTHING_EXAMINED: Outcome = {
  cases: 0,
  targets: [],
  suites: [],
  failures: [],
  drift: [],
  errors: [],
  toSave: [],
};

/** Holds targets to the reference on the given groups, and explains what differs. It leaves no process behind. */
export async function examineTargets(
  preparing: Promise<Target>[],
  groups: SuiteGroup[],
  terms: Contract,
  options: CheckOptions & { patience?: Patience },
  progress?: Progress,
): Promise<Outcome> {
  const { errors, limits, runs, patience = PATIENCE } = options;
  const totalSeconds = patience.totalSeconds * Math.max(1, runs / DEFAULT_RUNS);
  const ground = { oracle: terms, errors, limits, patience: { ...patience, totalSeconds } };
  const hasFixtures = groups.some(({ fixtures }) => fixtures?.length);
  const started: Examination[] = [];
  // Each target starts as soon as it is built, while the others still build.
  const start = (target: Target) => {
    if (target.fixturesOnly && !hasFixtures) return [];
    started.push(new Examination(target, ground));
    return started.slice(-1);
  };
  try {
    progress?.({ activity: 'Building', cases: 0 });
    const examinations = (await allPrepared(preparing.map((target) => target.then(start)))).flat();
    const cases = await runBatches(
      batchesOf(await takenBy(examinations, groups), terms, limits),
      examinations,
      progress,
    );
    progress?.({ activity: 'Shrinking', cases });
    const { failures, drift, cases: shown } = await entriesOf(examinations, ground, options);
    return {
      cases,
      targets: examinations.map(({ target: { name, files, runtime } }) => ({ name, files, runtime })),
      suites: suiteSummaries(groups, examinations),
      failures,
      drift,
      errors: examinations.flatMap(problemsOf),
      toSave: [...shown]
        .filter(([, { earlier }]) => earlier === undefined)
        .map(([{ kind, rule, cause }, { operation, input }]) => ({
          operation: operation as ContractOperation,
          input,
          name: `saved-${kind}`,
          rule,
          note: cause,
        })),
    };
  } finally {
    await Promise.all(started.map((examination) => examination.close()));
  }
}

/** The groups whose operation some target has. */
async function takenBy(examinations: Examination[], groups: SuiteGroup[]): Promise<SuiteGroup[]> {
  const takers = examinations.filter(({ target }) => !target.fixturesOnly);
  const names = (await Promise.all(takers.map(({ operations }) => operations))).flat();
  return groups.filter(({ operation, fixtures }) => fixtures || names.includes(operation.name));
}

function suiteSummaries(groups: SuiteGroup[], examinations: Examination[]): SuiteSummary[] {
  return [...new Set(groups.map(({ suite }) => suite))].flatMap((name) => {
    const tallies = examinations.flatMap(({ target, tallies }) =>
      tallies.has(name) ? [[target.name, tallies.get(name)]] : [],
    );
    return tallies.length > 0 ? { name, tallies: Object.fromEntries(tallies) } : [];
  });
}

/** Every way in which a target was checked less than was asked. */
function problemsOf({
  target: { name },
  problems,
  supervisor,
  tallies,
  stoppedAtStart,
}: Examination): Problem[] {
  const messages = [];
  const stall = supervisor.unblamed.find(({ kind }) => kind === 'hang');
  if (stall)
    messages.push(`${name} ${stall.summary} once, but not when the same cases were put to it again.`);
  if (supervisor.hasGivenUp)
    messages.push(`${name} had to be restarted too often, so its remaining cases were not run.`);
  if (tallies.size === 0 && !stoppedAtStart && problems.length === 0) {
    messages.push(`No selected case is one that ${name} can take, so nothing was checked.`);
  }
  return [...problems, ...messages.map((message) => ({ message }))];
}
