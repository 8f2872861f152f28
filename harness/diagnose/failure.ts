import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Case } from '../operations/operation.ts';
import type { Location } from '../problem.ts';
import { type Answer, Trouble } from '../protocol/answer.ts';
import { type Client, withClient } from '../protocol/client.ts';
import { brief, PATIENCE } from '../protocol/pace.ts';
import type { Failure, FailureKind, ShownCase } from '../result/result.ts';
import type { Target } from '../targets/target.ts';
import type { MismatchWithCause } from './cause.ts';
import { answerDetails, detailsOf, NEVER_REFUSES, titleOf } from './details.ts';
import type { MismatchGroup } from './group.ts';
import { ruleOf } from './rule.ts';
import { NO_CASE } from './show.ts';

/** All that a failure says, but for its case and the command that repeats it. */
export async function describeFailure(
  group: MismatchGroup<MismatchWithCause>,
  target: Target,
  contract: Contract,
): Promise<Omit<Failure, keyof ShownCase>> {
  const [first, ...others] = group.examples;
  const example = {
    ...first,
    actual: await withLastWords(first.actual, [...(first.earlier ?? []), first], target),
  };
  const { name, rule, cures } = example.cause;
  const kind = example.cause.kind as FailureKind;
  return {
    kind,
    title: kind === 'difference' ? `differs on ${name}` : titleOf(kind, example),
    target: target.name,
    suite: group.suite,
    count: group.count,
    // A case that is right alone says nothing of which rule is broken.
    rule: rule ?? (example.earlier ? undefined : ruleOf(example, contract)),
    cause: kind === 'difference' ? `They differ on ${name}.` : name,
    cure: cures?.[target.language],
    details:
      kind === 'never-refuses' ? [NEVER_REFUSES] : detailsOf({ ...group, examples: [example, ...others] }),
    location: locationIn(target, example.actual, example),
  };
}

/** Code with no limits is one failure, not one for each limit. */
export function mergeMissingRefusals(
  groups: MismatchGroup<MismatchWithCause>[],
): MismatchGroup<MismatchWithCause>[] {
  const ofKind = (kind: FailureKind) => groups.filter(({ examples }) => examples[0].cause.kind === kind);
  const missing = ofKind('missing-refusal');
  if (missing.length === 0 || ofKind('unknown-error').length > 0) return groups;
  const [example] = missing[0].examples;
  const merged = {
    ...missing[0],
    count: missing.reduce((sum, { count }) => sum + count, 0),
    examples: [{ ...example, cause: { kind: 'never-refuses' as const } }],
  };
  return [...groups.filter((group) => !missing.includes(group)), merged];
}

/** The failures that no case is to blame for. */
export async function caselessFailures(
  target: Target,
  { stoppedAtStart, unblamed }: Client,
): Promise<Failure[]> {
  const failure = (kind: FailureKind, trouble: Trouble, what: string): Failure => ({
    kind,
    title: titleOf(kind),
    suite: 'run',
    ...NO_CASE,
    target: target.name,
    count: 1,
    details: [what, ...answerDetails(trouble)],
    location: locationIn(target, trouble),
  });
  if (stoppedAtStart) {
    const what = `Its own start-up code, such as a top-level statement, ${stoppedAtStart.summary} before the first case.`;
    return [failure('startup', await withLastWords(stoppedAtStart, [], target), what)];
  }
  const firstOfEachKind = new Map(unblamed.toReversed().map((trouble) => [trouble.kind, trouble]));
  firstOfEachKind.delete('hang');
  return [...firstOfEachKind.values()].map((trouble) =>
    failure(trouble.kind, trouble, `It ${trouble.summary}, and no single case repeats that.`),
  );
}

/** A release build may crash without a word, so a debug build is asked why. */
export async function withLastWords<Actual extends Answer>(
  actual: Actual,
  calls: Case[],
  { name, startDebug }: Target,
): Promise<Actual | Trouble> {
  if (!(actual instanceof Trouble) || actual.kind !== 'crash' || !startDebug) return actual;
  const again = await withClient(
    { name, start: startDebug },
    { ...brief(PATIENCE), crashes: 1 },
    async (client) => {
      await client.greet();
      return client.stoppedAtStart ?? (await client.ask(calls)).at(-1);
    },
  );
  return again instanceof Trouble && again.kind === 'crash'
    ? new Trouble('crash', actual.summary, again.log)
    : actual;
}

/** Where it says that it stopped, or else the function that was called. */
function locationIn(
  { locate, calls = {}, files }: Target,
  answer: Answer,
  found?: Case,
): Location | undefined {
  const stop = answer instanceof Trouble ? locate?.(answer.log) : undefined;
  const call = calls[found?.operation.name ?? ''] ?? Object.values(calls)[0];
  return stop ?? call?.location ?? (files.length > 0 ? { file: files[0] } : undefined);
}
