import type { CheckOptions } from '../check/options.ts';
import type { Answer } from '../compare/answer.ts';
import type { Examination } from '../compare/examination.ts';
import type { Drift, Failure } from '../result/result.ts';
import { checkCommand, explainCommand } from './again.ts';
import type { Ground } from './classify.ts';
import { comparisonOf } from './comparison.ts';
import { caselessFailures, describeFault } from './failure.ts';
import { type Fault, faultsOf } from './faults.ts';
import type { Reduced } from './reduce.ts';
import { answersOf } from './side-by-side.ts';

export interface Entries {
  failures: Failure[];
  drift: Drift[];
  /** The case that each failure shows, if it shows one. */
  cases: Map<Failure, Reduced>;
}

/** Turns what the examinations found into the entries of a result. */
export async function entriesOf(
  examinations: Examination[],
  ground: Ground,
  options: CheckOptions,
): Promise<Entries> {
  const faults = await Promise.all(examinations.map((examination) => faultsOf(examination, ground)));
  const examples = faults.map((found) => found.map(({ examples }) => examples[0]));
  const answers = await Promise.all(
    examinations.map(({ target }, index) => answersOf(target, examples.toSpliced(index, 1).flat(), ground)),
  );
  const entries: Entries = { failures: [], drift: [], cases: new Map() };
  for (const [index, examination] of examinations.entries()) {
    const { target } = examination;
    entries.failures.push(...caselessFailures(examination, options));
    // The one-file form shares its faults with the sources that it is joined from.
    const failingOthers = answers.filter((_, other) => other !== index && faults[other].length > 0);
    if (target.fixturesOnly && isCoveredByOthers(faults[index], failingOthers)) continue;
    for (const fault of faults[index]) {
      const [example] = fault.examples;
      const byTarget = examinations.flatMap((each, other) => {
        const answer = other === index ? example.actual : answers[other].get(example);
        return answer === undefined ? [] : [[each.target.name, answer] as const];
      });
      const shown = {
        ...comparisonOf(example, Object.fromEntries(byTarget), ground.oracle),
        target: target.name,
        count: fault.count,
        again: example.earlier ? checkCommand(options) : explainCommand(example, options),
      };
      if (example.verdict.kind === 'drift') {
        entries.drift.push({ ...shown, script: example.verdict.script });
      } else {
        const failure = { ...describeFault(fault, example.verdict, target, ground.oracle), ...shown };
        entries.failures.push(failure);
        entries.cases.set(failure, example);
      }
    }
  }
  const isNameless = ({ script }: Drift) => Number(script === 'Common' || script === 'Mixed');
  entries.drift.sort((x, y) => isNameless(x) - isNameless(y) || y.count - x.count);
  return entries;
}

function isCoveredByOthers(faults: Fault[], others: Map<unknown, Answer>[]): boolean {
  return faults.every(({ examples: [example] }) =>
    others.some((answers) => answers.get(example) === example.actual),
  );
}
