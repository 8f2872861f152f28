import type { MismatchWithCause } from '../diagnose/cause.ts';
import type { Diagnosis } from '../diagnose/diagnosis.ts';
import { caselessFailures, describeFailure, mergeMissingRefusals } from '../diagnose/failure.ts';
import type { MismatchGroup } from '../diagnose/group.ts';
import { showCase } from '../diagnose/show.ts';
import { sideBySide } from '../diagnose/side-by-side.ts';
import { operationNamed } from '../operations/index.ts';
import { type ContractOperation, isContractCase } from '../operations/operation.ts';
import { within } from '../operations/within.ts';
import { describeLocation } from '../problem.ts';
import type { Answer } from '../protocol/answer.ts';
import { requestLine } from '../protocol/codec.ts';
import type { Drift, Failure } from '../result/result.ts';
import { isAsked, type Lane } from '../run/lane.ts';
import type { CaseToSave } from '../spec/save.ts';
import type { Target } from '../targets/target.ts';
import { commandToExplain, commandToRerun } from './again.ts';
import type { Standard } from './hold.ts';
import type { CheckOptions } from './options.ts';
import type { Outcome } from './outcome.ts';

/** What each target's diagnosis adds to a result: a failure for each cause, and its drift. */
export async function entriesOf(
  lanes: Lane[],
  diagnoses: Diagnosis[],
  standard: Standard,
  options: CheckOptions,
): Promise<Partial<Outcome>[]> {
  const { referenceFor, contract, fixtures, patience, adviceFor } = standard;
  const bugs = await Promise.all(
    diagnoses.map(async (diagnosis) => {
      const shrunk = await diagnosis.shrinkBugs(referenceFor(), contract, patience);
      return diagnosis.hasRefused ? shrunk : mergeMissingRefusals(shrunk);
    }),
  );
  const targets = lanes.map(({ target }) => target);
  const answersTo = await sideBySide(
    targets,
    bugs.map((own) => own.map(({ examples }) => examples[0])),
    patience,
  );
  const reference = referenceFor().name;

  function shown(example: MismatchWithCause, answers: Record<string, Answer>) {
    const again =
      example.cause.kind === 'difference'
        ? undefined
        : (commandToExplain(example, options) ?? commandToRerun(options));
    return { ...showCase(example, answers, contract), reference, again };
  }

  async function failureOf(bug: MismatchGroup<MismatchWithCause>, target: Target): Promise<Failure> {
    const [example] = bug.examples;
    const written = fixtures.find(
      (fixture) => fixture.location && !example.earlier && requestLine(fixture) === requestLine(example),
    );
    const fixture = written?.location && `${written.name} (${describeLocation(written.location)})`;
    return {
      ...(await describeFailure(bug, target, contract)),
      ...shown(example, answersTo(example)),
      fixture,
    };
  }

  function driftOf({ examples: [example], count }: MismatchGroup, { name, allowDrift }: Target): Drift {
    const script = example.cause.name ?? '';
    return {
      ...shown(example, { [name]: example.actual }),
      target: name,
      count,
      script,
      isWaived: allowDrift,
    };
  }

  /** As a fixture, it must fail alone, and be one that the target is then asked. */
  function toSave(example: MismatchWithCause, { kind, rule, cause }: Failure, target: Target): CaseToSave[] {
    if (example.earlier || !isContractCase(example)) return [];
    // A team's cut-off is written as the libraries' is.
    const operation: ContractOperation = operationNamed(example.operation.name) ?? within;
    const { input } = example;
    return isAsked(target, operation.expected(input, contract))
      ? [{ operation, input, name: `saved-${kind}`, rule, note: cause }]
      : [];
  }

  return Promise.all(
    lanes.map(async ({ target, client }, index) => {
      const caseless = await caselessFailures(target, client);
      const failures = await Promise.all(bugs[index].map((bug) => failureOf(bug, target)));
      const advice =
        caseless.length === 0
          ? await adviceFor?.(
              target,
              bugs[index].flatMap(({ examples }) => examples),
            )
          : [];
      failures.at(-1)?.details.push(...(advice ?? []));
      return {
        failures: [
          ...caseless.map((failure) => ({ ...failure, again: commandToRerun(options) })),
          ...failures,
        ],
        drift: diagnoses[index].drift.map((drift) => driftOf(drift, target)),
        toSave: bugs[index].flatMap(({ examples }, position) =>
          toSave(examples[0], failures[position], target),
        ),
      };
    }),
  );
}
