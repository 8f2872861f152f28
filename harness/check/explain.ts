import type { Contract } from '../../ts-ref/reference/contract.ts';
import { withCutOffs } from '../cases/cut-offs.ts';
import { probeFailure } from '../diagnose/cause.ts';
import { ContractCauses } from '../diagnose/contract-causes.ts';
import { answerDetails, causeDetails } from '../diagnose/details.ts';
import { withLastWords } from '../diagnose/failure.ts';
import { ruleOf } from '../diagnose/rule.ts';
import { showCase } from '../diagnose/show.ts';
import { cutOff } from '../operations/cut-off.ts';
import { distance } from '../operations/distance.ts';
import { operations } from '../operations/index.ts';
import type { ContractCase } from '../operations/operation.ts';
import { textsOf } from '../operations/operation.ts';
import { unlimited } from '../operations/unlimited.ts';
import { CannotCheck } from '../problem.ts';
import { type Answer, isRefusal, Trouble } from '../protocol/answer.ts';
import { type Client, withClient } from '../protocol/client.ts';
import { PATIENCE } from '../protocol/pace.ts';
import { EQUALITY_SHORTCUT, type Explanation } from '../result/result.ts';
import { agrees } from '../run/mismatch.ts';
import type { Plan } from '../settings/resolve.ts';
import { loadSpec } from '../spec/load.ts';
import { allOrProblems, buildTargets } from '../targets/build.ts';
import type { Target } from '../targets/target.ts';
import { parseText } from '../text/notation.ts';

/** The reference fills a whole matrix to know the true distance of a pair past the limits. */
const MOST_CELLS = 2 ** 24;

/** Two texts, in the command line's notation. */
export function pairCase([a, b]: string[]): ContractCase {
  return { operation: distance, input: { a: parseText(a), b: parseText(b) } };
}

/** A case of any operation, given by its name and its protocol fields. */
export function requestCase([name, ...written]: string[]): ContractCase {
  const operation = [...operations, cutOff].find((candidate) => candidate.name === name);
  if (!operation) {
    const names = operations.map((known) => known.name).join(', ');
    throw new CannotCheck(
      `explain takes two texts (quote one that has spaces), or an operation and its fields. The operations are ${names}.`,
    );
  }
  const fields = written.map(parseText);
  try {
    const input = operation.decode(fields);
    const again = operation.encode(input).split('\t');
    if (again.length === fields.length && !/NaN|undefined/.test(operation.options(input).join()))
      return { operation, input };
  } catch {
    // Too few fields, which the message below covers.
  }
  throw new CannotCheck(`Those are not the fields of \`${name}\`. docs/protocol.md lists them.`);
}

/** What the contract and each target that is held to it say to one case. */
export async function explain(found: ContractCase, plan: Plan): Promise<Explanation> {
  const spec = loadSpec(plan.spec, plan.choices);
  const { contract } = spec;
  const held = plan.targets.filter(({ distance }) => distance);
  if (held.length === 0) throw new CannotCheck('explain needs a target that is held to the contract.');
  const targets = await buildTargets(held, spec);
  const opinions = await allOrProblems(
    targets.map((target) =>
      withClient(target, PATIENCE, (client) => opinionOf(target, client, found, contract)),
    ),
  );
  const answers = Object.fromEntries(opinions.map(({ finding, actual }) => [finding.target, actual]));
  const expected = found.operation.expected(found.input, contract);
  const wrong = opinions.find(({ finding }) => finding.verdict === 'fails');
  return {
    ...showCase({ ...found, expected }, answers, contract),
    rule: wrong?.rule ?? ruleOf({ ...found, expected, actual: wrong?.actual ?? expected }, contract) ?? '',
    findings: opinions.map(({ finding }) => finding),
  };
}

async function opinionOf(target: Target, client: Client, found: ContractCase, contract: Contract) {
  await client.greet();
  const cases = casesFor(target, client, found, contract);
  const start = client.stoppedAtStart;
  const answers: Answer[] = start
    ? [new Trouble(start.kind, `${start.summary} before the first case`, start.log)]
    : await client.ask(cases);
  if (client.problems.length > 0) throw new CannotCheck(client.problems);
  // The answers came only at a second try.
  answers.splice(0, client.unblamed.length, ...client.unblamed);
  const mismatch = answers
    .map((actual, index) => ({
      ...cases[index],
      actual,
      expected: cases[index].operation.expected(cases[index].input, contract),
    }))
    .find((answered) => !agrees(answered, answered.expected, answered.actual));
  if (!mismatch)
    return { actual: answers[0], finding: { target: target.name, verdict: 'agrees' as const, details: [] } };

  const finder = new ContractCauses(target, contract, PATIENCE);
  const [cause] = (await finder.find([mismatch]).finally(() => finder.close())) ?? [];
  if (!cause) throw new CannotCheck(probeFailure(target));
  const isDrift = cause.kind === 'drift';
  const finding: Explanation['findings'][number] = {
    target: target.name,
    verdict: isDrift ? 'drifts' : 'fails',
    cause: !isDrift || cause.name === EQUALITY_SHORTCUT ? cause.name : undefined,
    details: [
      ...(mismatch.operation.name === found.operation.name
        ? []
        : mismatch.operation.options(mismatch.input).map((option) => `Asked for ${option}.`)),
      ...answerDetails(await withLastWords(mismatch.actual, [mismatch], target)),
      ...causeDetails(cause),
      ...[cause.cures?.[target.language] ?? []].flat(),
    ],
  };
  return { actual: mismatch.actual, rule: cause.rule, finding };
}

/** The case as this target can take it: with cut-offs, perhaps, or with no limits. */
function casesFor(
  target: Target,
  client: Client,
  { operation, input }: ContractCase,
  contract: Contract,
): ContractCase[] {
  const isPastLimits =
    !target.limits && operation.fromDistance !== undefined && isRefusal(operation.expected(input, contract));
  if (
    isPastLimits &&
    textsOf({ operation, input }).reduce((cells, text) => cells * contract.split(text).length, 1) > MOST_CELLS
  ) {
    throw new CannotCheck(`The reference fills at most ${MOST_CELLS} cells, so it cannot judge this pair.`);
  }
  const own = {
    suite: '',
    topic: '',
    operation: isPastLimits ? unlimited(operation) : operation,
    inputs: () => [input],
    isPastLimits,
  };
  const group = [own, ...withCutOffs(own, contract)].find(
    ({ operation }) => client.hasStopped || client.serves(operation),
  );
  const inputs = [...(group?.inputs() ?? [])];
  if (!group || inputs.length === 0)
    throw new CannotCheck(`${target.name} does not have the operation \`${operation.name}\`.`);
  return inputs.map((input) => ({ operation: group.operation, input }));
}
