import { expect, test } from 'vitest';
import { withCutOffs } from '../../../harness/cases/cut-offs.ts';
import { withChoices } from '../../../harness/contract/choices.ts';
import { loadContract } from '../../../harness/contract/load.ts';
import { confirmMistakes } from '../../../harness/diagnose/known-mistakes.ts';
import { mistakesUnder } from '../../../harness/diagnose/mistakes.ts';
import { predict } from '../../../harness/diagnose/model.ts';
import { witnesses } from '../../../harness/diagnose/witnesses.ts';
import { cutOff } from '../../../harness/operations/cut-off.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { isSame } from '../../../harness/protocol/answer.ts';
import { METRICS, UNITS } from '../../../ts-ref/reference/contract.ts';

// Products of 99 and 100 can both be made, so each slip in the work limit shows.
const limits = { bytes: 100, characters: 40, cells: 99 };
const usual = withChoices(loadContract(), { metric: 'levenshtein', unit: 'grapheme', limits });

function casesUnder(contract, operation) {
  const pairs = { suite: '', topic: '', operation: distance, inputs: () => witnesses(contract) };
  const [{ inputs }] = operation === cutOff ? withCutOffs(pairs, contract) : [pairs];
  return Array.from(inputs(), (input) => ({ operation, input }));
}

/** The causes named for the witnesses that a target with these answers gets wrong. */
function causesOf(answers, contract = usual, operation = distance) {
  const answered = casesUnder(contract, operation).map((found, index) => ({
    ...found,
    expected: predict(contract, found),
    actual: answers[index],
  }));
  const findMistake = confirmMistakes(answered, contract);
  const wrong = answered.filter(({ expected, actual }) => !isSame(expected, actual));
  return [...new Set(wrong.map((mismatch) => findMistake(mismatch)?.cause))];
}

const answersWith = (mistakes, contract = usual, operation = distance) => {
  const model = mistakes.reduce((made, { apply }) => apply(made), contract);
  return casesUnder(contract, operation).map((found) => predict(model, found));
};

test.each(METRICS.flatMap((metric) => UNITS.map((unit) => ({ metric, unit }))))(
  'the witnesses single out each mistake under $metric by $unit',
  (choices) => {
    const contract = withChoices(usual, choices);
    const mistakes = mistakesUnder(contract);
    const causesWith = (mistake) => {
      const operation = mistake.rule === 'cut-off' ? cutOff : distance;
      return causesOf(answersWith([mistake], contract, operation), contract, operation);
    };
    expect(mistakes.map(causesWith)).toEqual(mistakes.map(({ cause }) => [cause]));
  },
);

test('two mistakes at once are each named for their own cases', () => {
  const made = mistakesUnder(usual).filter(({ cause }) => /counting UTF-16|swap/.test(cause));
  expect(causesOf(answersWith(made)).sort()).toEqual(made.map(({ cause }) => cause).sort());
});

test('an unknown fault on one of its witnesses does not hide a known mistake', () => {
  const made = mistakesUnder(usual).filter(({ cause }) => /counting UTF-16/.test(cause));
  expect(causesOf(answersWith(made).with(0, 77))).toEqual([undefined, made[0].cause]);
});

test('answers that match a mistake only here and there get no cause', () => {
  expect(
    causesOf(casesUnder(usual, distance).map(() => 2)).filter((cause) => !cause?.includes('limit')),
  ).toEqual([undefined]);
});

test('a cut-off that counts UTF-16 units throughout is not blamed for its early exit', () => {
  const made = mistakesUnder(usual).filter(({ cause }) => /UTF-16/.test(cause));
  expect(made).toHaveLength(2);
  expect(causesOf(answersWith(made, usual, cutOff), usual, cutOff)).toEqual([made[0].cause]);
});
