import type { Diagnosis } from '../diagnose/diagnosis.ts';
import { caselessFailures, describeFailure, mergeMissingRefusals } from '../diagnose/failure.ts';
import type { Alike } from '../diagnose/group.ts';
import { showCase } from '../diagnose/show.ts';
import type { Smallest } from '../diagnose/smallest.ts';
import { operationNamed } from '../operations/index.ts';
import type { Case } from '../operations/operation.ts';
import { describeLocation } from '../problem.ts';
import type { Answer } from '../protocol/answer.ts';
import { withClient } from '../protocol/client.ts';
import { requestLine } from '../protocol/codec.ts';
import type { Lane } from '../run/lane.ts';
import type { Target } from '../targets/target.ts';
import { checkCommand, explainCommand } from './again.ts';
import type { Standard } from './hold.ts';
import type { CheckOptions } from './options.ts';
import type { Outcome } from './outcome.ts';

/** Turns each target's mismatches into the entries of a result: one for each cause, with everyone's answer. */
export async function entriesOf(
  lanes: Lane[],
  diagnoses: Diagnosis[],
  standard: Standard,
  options: CheckOptions,
): Promise<Partial<Outcome>[]> {
  const { referenceFor, contract, fixtures, patience } = standard;
  const reference = referenceFor();
  const groups = await Promise.all(
    diagnoses.map(async (diagnosis) => {
      const shrunk = await diagnosis.shrink(referenceFor(), contract, patience);
      return diagnosis.hasRefused ? shrunk : mergeMissingRefusals(shrunk);
    }),
  );
  const examples = groups.map((own) => own.map(({ examples }) => examples[0]));
  const answers = await Promise.all(
    lanes.map(({ target }, index) => answersOf(target, examples[index], examples.flat(), standard)),
  );

  async function entryOf(group: Alike<Smallest>, target: Target): Promise<Partial<Outcome>> {
    const [example] = group.examples;
    const byTarget = lanes.flatMap((lane, index) =>
      answers[index].has(example) ? [[lane.target.name, answers[index].get(example)]] : [],
    );
    const shown = {
      ...showCase(example, Object.fromEntries(byTarget), contract),
      reference: reference.name,
      again:
        example.cause.kind === 'difference'
          ? undefined
          : (explainCommand(example, options) ?? checkCommand(options)),
    };
    const { kind, name = '' } = example.cause;
    if (kind === 'drift') {
      const { allowDrift: isWaived } = target;
      return { drift: [{ ...shown, target: target.name, count: group.count, script: name, isWaived }] };
    }
    const written = fixtures.find(
      (fixture) => fixture.location && requestLine(fixture) === requestLine(example),
    );
    const fixture = written?.location && `${written.name} (${describeLocation(written.location)})`;
    const failure = { ...(await describeFailure(group, target, contract)), ...shown, fixture };
    const operation = example.earlier
      ? undefined
      : (operationNamed(example.operation.name) ?? operationNamed('within'));
    const toSave =
      operation && 'fixture' in example.operation
        ? [
            {
              operation,
              input: example.input,
              name: `saved-${kind}`,
              rule: failure.rule,
              note: failure.cause,
            },
          ]
        : [];
    return { failures: [failure], toSave };
  }

  const entries: Partial<Outcome>[] = [];
  for (const [index, { target, client }] of lanes.entries()) {
    const caseless = await caselessFailures(target, client);
    entries.push({ failures: caseless.map((failure) => ({ ...failure, again: checkCommand(options) })) });
    const own: Partial<Outcome>[] = [];
    for (const group of groups[index]) own.push(await entryOf(group, target));
    const wrong = groups[index]
      .flatMap(({ examples }) => examples)
      .filter(({ cause }) => cause.kind !== 'drift');
    const advice = caseless.length === 0 ? await standard.adviceFor?.(target, wrong) : [];
    own
      .flatMap(({ failures = [] }) => failures)
      .at(-1)
      ?.details.push(...(advice ?? []));
    entries.push(...own);
  }
  return entries;
}

/** A target's answers to its own examples and, for comparison only, to those of the others that it can take. */
async function answersOf(
  target: Target,
  own: Smallest[],
  all: Smallest[],
  { patience }: Standard,
): Promise<Map<Case, Answer>> {
  const answers = new Map<Case, Answer>(own.map((example) => [example, example.actual]));
  if (all.length === own.length) return answers;
  return withClient(target, { ...patience, stalls: 1 }, async (client) => {
    await client.greet();
    const others = all.filter((example) => !answers.has(example) && client.serves(example.operation));
    for (const [index, answer] of (await client.ask(others)).entries()) answers.set(others[index], answer);
    return answers;
  });
}
