import { expect, test } from 'vitest';
import { diagnose } from '../../../harness/diagnose/confirm.ts';
import { MISTAKES } from '../../../harness/diagnose/mistakes.ts';
import { faithfulModel, predict } from '../../../harness/diagnose/model.ts';
import { witnesses } from '../../../harness/diagnose/witnesses.ts';
import { terms } from '../check/options.ts';

// Products of 99 and 100 can both be made, so each slip in the work limit shows.
const limits = { bytes: 200, characters: 40, cells: 99 };
const base = faithfulModel(terms.split, limits);
const pairs = witnesses(limits);

/** The causes named for the witnesses that a target with these answers gets wrong. */
function causesOf(answers) {
  const diagnosis = diagnose(base, pairs, answers, terms);
  const wrong = pairs
    .map((pair, index) => [pair, predict(base, pair), answers[index]])
    .filter(([, expected, actual]) => expected !== actual);
  return [...new Set(wrong.map((mismatch) => diagnosis(...mismatch)?.cause))];
}

const answersWith = (mistakes) => {
  const model = mistakes.reduce((made, { apply }) => apply(made, terms), base);
  return pairs.map((pair) => predict(model, pair));
};

test.each(MISTAKES)('the witnesses single out: $cause', (mistake) => {
  expect(causesOf(answersWith([mistake]))).toEqual([mistake.cause]);
});

test('two mistakes at once are each named for their own cases', () => {
  const made = MISTAKES.filter(({ cause }) => /UTF-16|swap/.test(cause));
  expect(causesOf(answersWith(made)).sort()).toEqual(made.map(({ cause }) => cause).sort());
});

test('answers that match a mistake only here and there get no cause', () => {
  expect(causesOf(pairs.map(() => '2')).filter((cause) => !cause?.includes('limit'))).toEqual([undefined]);
});
