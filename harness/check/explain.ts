import { type Answer, expectedLine, withContractKind } from '../compare/answer.ts';
import { StoppedAtStart } from '../compare/handshake.ts';
import { PATIENCE } from '../compare/pace.ts';
import { Requests } from '../compare/requests.ts';
import { Supervisor } from '../compare/supervisor.ts';
import { Classifier, type Ground } from '../explain/classify.ts';
import { comparisonOf } from '../explain/comparison.ts';
import { ruleOf } from '../explain/rule.ts';
import { answerDetails } from '../explain/wording.ts';
import { distance } from '../operations/distance.ts';
import { operations } from '../operations/index.ts';
import type { Case } from '../operations/operation.ts';
import { CannotCheck } from '../problem.ts';
import { requestLine } from '../protocol/codec.ts';
import type { Explanation } from '../result/result.ts';
import { loadSpec } from '../spec/load.ts';
import { prepareTargets } from '../targets/index.ts';
import type { Target } from '../targets/target.ts';
import { parseText } from '../text/notation.ts';
import type { ExplainOptions } from './options.ts';
import { allPrepared } from './prepared.ts';

/** Explains the distance of two texts, given in the command line's notation. */
export function explain([a, b]: string[], options: ExplainOptions): Promise<Explanation> {
  return explainCase({ operation: distance, input: { a: parseText(a), b: parseText(b) } }, options);
}

/** Explains a case of any operation, given by its name and its protocol fields. */
export async function explainRequest(
  [name, ...written]: string[],
  options: ExplainOptions,
): Promise<Explanation> {
  const operation = operations.find((candidate) => candidate.name === name);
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
    if (again.length === fields.length && !/NaN|undefined/.test(operation.options(input).join())) {
      return explainCase({ operation, input }, options);
    }
  } catch {
    // Too few fields, which the message below covers.
  }
  throw new CannotCheck(`Those are not the fields of \`${name}\`. docs/protocol.md lists them.`);
}

async function explainCase(found: Case, options: ExplainOptions): Promise<Explanation> {
  const spec = loadSpec(options.spec);
  const oracle = spec.contract;
  const ground = { oracle, patience: PATIENCE, errors: options.errors, limits: true };
  const targets = (await allPrepared(prepareTargets(options, spec))).filter(
    ({ fixturesOnly }) => !fixturesOnly,
  );
  const opinions = await allPrepared(targets.map((target) => opinionOf(target, found, ground)));
  const answers = Object.fromEntries(opinions.map(({ finding, actual }) => [finding.target, actual]));
  const wrong = opinions.find(({ finding }) => finding.verdict === 'fails');
  return {
    ...comparisonOf(found, answers, oracle),
    rule: wrong?.mistake?.rule ?? ruleOf(found, wrong?.actual, oracle),
    findings: opinions.map(({ finding }) => finding),
  };
}

async function opinionOf(target: Target, found: Case, ground: Ground) {
  const expected = expectedLine(found.operation, found.input, ground.oracle);
  const actual = withContractKind(await answerOf(target, found), ground.errors);
  const classifier = new Classifier(target, ground);
  const mismatches = actual === expected ? [] : [{ ...found, expected, actual }];
  const [verdict] = await classifier.classify(mismatches).finally(() => classifier.close());
  const mistake = verdict?.kind === 'drift' ? undefined : verdict?.mistake;
  const finding: Explanation['findings'][number] = {
    target: target.name,
    verdict: verdict === undefined ? 'agrees' : verdict.kind === 'drift' ? 'drifts' : 'fails',
    cause: mistake?.cause,
    details: answerDetails(actual, verdict?.kind),
  };
  return { actual, mistake, finding };
}

async function answerOf(target: Target, found: Case): Promise<Answer> {
  const supervisor = new Supervisor(target, PATIENCE);
  try {
    if (!(await supervisor.operations()).includes(found.operation.name)) {
      throw new CannotCheck(`${target.name} does not have the operation \`${found.operation.name}\`.`);
    }
    return (await supervisor.ask(new Requests([requestLine(found)])))[0];
  } catch (error) {
    if (!(error instanceof StoppedAtStart)) throw error;
    return { ...error.trouble, summary: `${error.trouble.summary} before the first case` };
  } finally {
    await supervisor.kill();
  }
}
