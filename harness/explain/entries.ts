import type { CheckOptions } from '../check/options.ts';
import type { Answer, Trouble } from '../compare/answer.ts';
import type { Examination } from '../compare/examination.ts';
import type { Drift, Failure } from '../result/result.ts';
import type { Target } from '../targets/target.ts';
import { checkCommand, explainCommand } from './again.ts';
import type { Ground } from './classify.ts';
import { comparisonOf, NO_CASE } from './comparison.ts';
import { type Fault, faultsOf } from './faults.ts';
import type { Reduced } from './reduce.ts';
import { ruleOf } from './rule.ts';
import { answersOf } from './side-by-side.ts';
import { detailsOf, lastWords, titleOf } from './wording.ts';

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
  const shown = faults.map((found) => found.map(({ examples }) => examples[0]));
  const answers = await Promise.all(
    examinations.map(({ target }, index) => answersOf(target, shown.toSpliced(index, 1).flat(), ground)),
  );
  const entries: Entries = { failures: [], drift: [], cases: new Map() };
  for (const [index, examination] of examinations.entries()) {
    const { target } = examination;
    entries.failures.push(...caselessFailures(examination, options));
    // The one-file form shares its faults with the sources that it is joined from.
    if (target.fixturesOnly && isCoveredByOthers(faults[index], answers.toSpliced(index, 1))) continue;
    for (const fault of faults[index]) {
      const [example] = fault.examples;
      const byTarget: Record<string, Answer> = {};
      for (const [
        other,
        {
          target: { name },
        },
      ] of examinations.entries()) {
        const answer = other === index ? example.actual : answers[other].get(example);
        if (answer !== undefined) byTarget[name] = answer;
      }
      const again = example.earlier ? checkCommand(options) : explainCommand(example, options);
      const common = {
        ...comparisonOf(example, byTarget, ground.oracle),
        target: target.name,
        count: fault.count,
        again,
      };
      if (example.verdict.kind === 'drift') {
        entries.drift.push({ ...common, script: example.verdict.script });
        continue;
      }
      const kind = fault.isNeverRefusing ? 'never-refuses' : example.verdict.kind;
      const mistake = fault.isNeverRefusing ? undefined : example.verdict.mistake;
      const failure: Failure = {
        kind,
        title: titleOf(kind, example),
        suite: fault.suite,
        ...common,
        rule: mistake?.rule ?? ruleOf(example, example.actual, ground.oracle),
        cause: mistake?.cause,
        details: detailsOf(fault),
        location: fault.fixture?.location ?? locationIn(target, example.actual),
        fixture: fault.fixture?.name,
      };
      entries.failures.push(failure);
      entries.cases.set(failure, example);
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

function caselessFailures(
  { target, stoppedAtStart, supervisor }: Examination,
  options: CheckOptions,
): Failure[] {
  const failure = (kind: Failure['kind'], trouble: Trouble, what: string): Failure => ({
    kind,
    title: titleOf(kind),
    suite: 'run',
    ...NO_CASE,
    target: target.name,
    count: 1,
    details: [what, ...lastWords(trouble)],
    location: locationIn(target, trouble),
    again: checkCommand(options),
  });
  if (stoppedAtStart) {
    const what = `Its own start-up code, such as a top-level statement, ${stoppedAtStart.summary} before the first case.`;
    return [failure('startup', stoppedAtStart, what)];
  }
  const firstOfEachKind = new Map(supervisor.unblamed.toReversed().map((trouble) => [trouble.kind, trouble]));
  firstOfEachKind.delete('hang');
  return [...firstOfEachKind.values()].map((trouble) =>
    failure(trouble.kind, trouble, `It ${trouble.summary}, and no single case repeats that.`),
  );
}

function locationIn(target: Target, answer: Answer) {
  const located = typeof answer === 'string' ? undefined : target.locate?.(answer.log);
  return located ?? (target.files.length > 0 ? { file: target.files[0] } : undefined);
}
