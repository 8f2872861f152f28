import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Pair } from '../operations/distance.ts';
import { type Answer, isSame } from '../protocol/answer.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Mistake } from './mistake.ts';
import { mistakesUnder } from './mistakes.ts';
import { bearsOut, type Model, predict, type Witness } from './model.ts';
import { CONTROLS } from './witnesses.ts';

/** Names the mistake that gives a target's answer, if one does. */
export type MistakeFinder = (mismatch: Mismatch) => Mistake | undefined;

/** Works out which known mistakes a target makes, from its answers to the witnesses. */
export function confirmMistakes(witnesses: Witness[], contract: Contract): MistakeFinder {
  const possible = failsControls(witnesses, contract) ? [] : mistakesUnder(contract);
  const made: Mistake[] = [];
  const modelOf = (mistakes: Mistake[]) =>
    possible
      .filter((mistake) => mistakes.includes(mistake))
      .reduce<Model>((model, { apply }) => apply(model), contract);
  const predictions = (mistakes: Mistake[]) => {
    const model = modelOf(mistakes);
    return witnesses.map((witness) => predict(model, witness));
  };

  // One mistake can mask or mimic another, so take the one with the most support, and look again.
  while (true) {
    const before = predictions(made);
    const [best] = possible
      .filter((mistake) => !made.includes(mistake))
      .map((mistake) => ({ mistake, support: supportOf(witnesses, before, predictions([...made, mistake])) }))
      .sort((x, y) => y.support - x.support);
    if (!best?.support) break;
    made.push(best.mistake);
  }

  const whole = modelOf(made);
  // Limits come last: a missing one lets a miscount through, but does not cause it.
  const suspects = possible
    .filter((mistake) => made.includes(mistake))
    .map((mistake) => ({ mistake, alone: modelOf([mistake]) }))
    .reverse();
  return (mismatch) => {
    if (made.length === 0) return undefined;
    const predicted = predict(whole, mismatch);
    // A pair that is too large to predict is no evidence of another fault.
    if (predicted !== undefined && !bearsOut(mismatch, predicted)) return undefined;
    if (made.length === 1) return made[0];
    return (suspects.find(({ alone }) => !isSame(predict(alone, mismatch), mismatch.expected)) ?? suspects[0])
      .mistake;
  };
}

/**
 * How many witnesses a mistake explains, or 0 if the others refute it.
 * One answer can match a mistake by chance, so no witness may be answered as if it had not been made.
 * A third answer shows another, unknown fault, which must not hide this one: a few such may be left.
 */
function supportOf(
  witnesses: Witness[],
  before: (Answer | undefined)[],
  after: (Answer | undefined)[],
): number {
  // A pair that is too large to predict is no evidence either way.
  const predicted = [...witnesses.keys()].filter(
    (index) => ![before[index], after[index]].includes(undefined),
  );
  const affected = predicted.filter((index) => !isSame(before[index], after[index]));
  const others = affected.filter((index) => !bearsOut(witnesses[index], after[index]));
  if (others.some((index) => bearsOut(witnesses[index], before[index]))) return 0;
  return others.length <= affected.length / 5 ? affected.length - others.length : 0;
}

function failsControls(witnesses: Witness[], contract: Contract): boolean {
  const wrong = witnesses
    .filter((witness) => !bearsOut(witness, predict(contract, witness)))
    .map(({ input }) => input as Pair);
  return CONTROLS.every(([a, b]) => wrong.some((pair) => pair.a === a && pair.b === b));
}
