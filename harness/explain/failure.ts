import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { CheckOptions } from '../check/options.ts';
import type { Answer, Trouble } from '../compare/answer.ts';
import type { Examination } from '../compare/examination.ts';
import type { Failure } from '../result/result.ts';
import type { Target } from '../targets/target.ts';
import { checkCommand } from './again.ts';
import type { Bug } from './classify.ts';
import { NO_CASE } from './comparison.ts';
import type { Fault } from './faults.ts';
import { ruleOf } from './rule.ts';
import { detailsOf, lastWords, titleOf } from './wording.ts';

/** What a failure's entry says beside its case. */
export function describeFault(fault: Fault, bug: Bug, target: Target, oracle: Contract) {
  const [example] = fault.examples;
  const { kind, mistake }: Bug = fault.isNeverRefusing ? { kind: 'never-refuses' } : bug;
  return {
    kind,
    title: titleOf(kind, example),
    suite: fault.suite,
    rule: mistake?.rule ?? ruleOf(example, example.actual, oracle),
    cause: mistake?.cause,
    details: detailsOf(fault),
    location: fault.fixture?.location ?? locationIn(target, example.actual),
    fixture: fault.fixture?.name,
  };
}

/** The failures that no case is to blame for. */
export function caselessFailures(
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
