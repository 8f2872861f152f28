import { type Contract, METRICS, NO_LIMITS, UNITS } from '../../ts-ref/reference/contract.ts';
import { type Choices, withChoices } from '../contract/choices.ts';
import { cutOff } from '../operations/cut-off.ts';
import { distance } from '../operations/distance.ts';
import { Thrown } from '../protocol/answer.ts';
import type { Client } from '../protocol/client.ts';
import { limitsOf } from './limits.ts';
import { bearsOut, predict, type Witness } from './model.ts';
import { askWitnesses } from './witnesses.ts';

/** Pairs that tell each choice from the others and from known mistakes. They are the same in any version of Unicode, and if case is folded. */
const TELLING = {
  metric: [
    ['ab', 'ba'],
    ['CA', 'ABC'],
    ['abc', 'x'],
    ['abcd', 'badc'],
  ],
  unit: [
    ['\u{1F4A9}', 'x'],
    ['\u6784', 'x'],
    ['q\u0301', 'x'],
    ['\u00E9', 'e\u0301'],
    ['\uF900', '\u8C48'],
  ],
};
const FURTHEST_TELLING = 4;

/** The choices that a target is seen to follow. One is absent if it follows none that a contract can name. */
export async function fitChoices(client: Client, contract: Contract): Promise<Partial<Choices>> {
  await client.greet();
  const follows = (answered: Witness[], choices: Partial<Choices>) =>
    answered.length > 0 && explainsAll(withChoices(contract, { ...choices, limits: NO_LIMITS }), answered);
  const [swaps, splits] = [await askTelling(client, TELLING.metric), await askTelling(client, TELLING.unit)];
  const metric = METRICS.find((metric) => follows(swaps, { metric }));
  const unit = UNITS.find((unit) => follows(splits, { unit }));
  // Code that is no distance at all has no limits to speak of.
  if (!metric && !unit) return {};
  const limits = await limitsOf(client, withChoices(contract, { unit }));
  // Code that refuses even the shortest text does so for some other reason than its size.
  return Object.values(limits).includes(0) ? { metric, unit } : { metric, unit, limits };
}

/**
 * Another contract that gives each of a target's wrong answers, and all its answers to the witnesses.
 * Without `hasLimits`, its limits are not held against it.
 */
export async function fitContract(
  client: Client,
  contract: Contract,
  wrong: Witness[],
  hasLimits: boolean,
): Promise<Contract | undefined> {
  const { metric, unit, limits } = await fitChoices(client, contract);
  if (!metric || !unit) return undefined;
  // The contract's own limits come first, since one that cannot be reached is never seen.
  for (const choice of hasLimits ? [contract.limits, limits] : [contract.limits]) {
    const other = withChoices(contract, { metric, unit, limits: choice });
    if (!explainsAll(hasLimits ? other : { ...other, limits: NO_LIMITS }, wrong)) continue;
    const witnesses = await askWitnesses(client, other, hasLimits);
    if (!client.hasStopped && explainsAll(other, witnesses)) return other;
  }
  return undefined;
}

function explainsAll(contract: Contract, answered: Witness[]): boolean {
  return answered.every((witness) => bearsOut(witness, predict(contract, witness)));
}

/** A cut-off form may say only yes or no, so it is asked with each maximum. A refusal tells nothing here. */
async function askTelling(client: Client, texts: string[][]): Promise<Witness[]> {
  const cases = texts.flatMap(([a, b]): Omit<Witness, 'actual'>[] =>
    client.serves(distance)
      ? [{ operation: distance, input: { a, b } }]
      : Array.from({ length: FURTHEST_TELLING + 1 }, (_, max) => ({
          operation: cutOff,
          input: { a, b, max },
        })),
  );
  const answers = await client.ask(cases);
  return answers
    .map((actual, index) => ({ ...cases[index], actual }))
    .filter(({ actual }) => !(actual instanceof Thrown));
}
