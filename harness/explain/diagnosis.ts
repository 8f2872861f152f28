import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Answer } from '../compare/answer.ts';
import type { Pair } from '../operations/distance.ts';
import { MISTAKES, type Mistake } from './mistakes.ts';
import { type Model, predict } from './model.ts';

/** Names the mistake that gives a target's answer for a pair, if one does. */
export type Diagnosis = (pair: Pair, expected: string, actual: string) => Mistake | undefined;

/**
 * Works out which known mistakes a target makes, from its answers to the witnesses.
 * One answer can match a mistake by chance; so one counts only if it predicts every witness that it affects.
 */
export function diagnose(base: Model, witnesses: Pair[], answers: Answer[], terms: Contract): Diagnosis {
  const made: Mistake[] = [];
  const modelOf = (mistakes: Mistake[]) =>
    MISTAKES.filter((mistake) => mistakes.includes(mistake)).reduce(
      (model, { apply }) => apply(model, terms),
      base,
    );
  const predictions = (mistakes: Mistake[]) => {
    const model = modelOf(mistakes);
    return witnesses.map((pair) => predict(model, pair));
  };

  // One mistake can mask another, so look again after finding any.
  for (let known = -1; known < made.length; ) {
    known = made.length;
    let current = predictions(made);
    for (const mistake of MISTAKES.filter((candidate) => !made.includes(candidate))) {
      const next = predictions([...made, mistake]);
      const affected = [...witnesses.keys()].filter((index) => next[index] !== current[index]);
      if (affected.length === 0 || affected.some((index) => next[index] !== answers[index])) continue;
      made.push(mistake);
      current = next;
    }
  }

  const whole = modelOf(made);
  // Limits come last: a missing one lets a miscount through, but does not cause it.
  const suspects = MISTAKES.filter((mistake) => made.includes(mistake))
    .map((mistake) => ({ mistake, alone: modelOf([mistake]) }))
    .reverse();
  return (pair, expected, actual) => {
    if (made.length === 0 || predict(whole, pair) !== actual) return undefined;
    if (made.length === 1) return made[0];
    return (suspects.find(({ alone }) => predict(alone, pair) !== expected) ?? suspects[0]).mistake;
  };
}
