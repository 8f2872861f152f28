import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withChoices } from '../../../harness/contract/choices.ts';
import { loadContract } from '../../../harness/contract/load.ts';
import { fitChoices, fitContract } from '../../../harness/diagnose/fit.ts';
import { mistakesUnder } from '../../../harness/diagnose/mistakes.ts';
import { predict } from '../../../harness/diagnose/model.ts';
import { cutOff } from '../../../harness/operations/cut-off.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { METRICS, NO_LIMITS, UNITS } from '../../../ts-ref/reference/contract.ts';

const limits = { bytes: 200, characters: 40, cells: 99 };
const contract = withChoices(loadContract(), { metric: 'levenshtein', unit: 'grapheme', limits });

/** A client of code that answers as the model does. */
const clientOf = (model, served = distance) => ({
  greet: async () => {},
  serves: (operation) => operation === served,
  ask: async (cases) => cases.map((found) => predict(model, found)),
});

test('Any metric, unit and limits that can be reached are found', async () => {
  const choices = fc.record({
    metric: fc.constantFrom(...METRICS),
    unit: fc.constantFrom(...UNITS),
    limits: fc.constantFrom(
      { bytes: 250, characters: 100, cells: 5000 },
      { bytes: 255, characters: Infinity, cells: Infinity },
      { bytes: Infinity, characters: 64, cells: Infinity },
      { bytes: Infinity, characters: Infinity, cells: 1000 },
      { bytes: Infinity, characters: 30, cells: 299 },
    ),
  });
  const isFound = fc.asyncProperty(choices, fc.constantFrom(distance, cutOff), async (chosen, served) => {
    expect(await fitChoices(clientOf(withChoices(contract, chosen), served), contract)).toEqual(chosen);
  });
  await fc.assert(isFound, { seed: 1, numRuns: 40 });
});

test('Code that never throws has no limits', async () => {
  const chosen = { metric: 'osa', unit: 'utf16', limits: NO_LIMITS };
  expect(await fitChoices(clientOf(withChoices(contract, chosen)), contract)).toEqual(chosen);
});

test('Of the known mistakes, only those that are another choice fit another contract', async () => {
  const fitting = [];
  for (const { cause, rule, apply } of mistakesUnder(contract)) {
    const client = clientOf(apply(contract), rule === 'cut-off' ? cutOff : distance);
    if (await fitContract(client, contract, [], true)) fitting.push(cause.slice(19, -7));
  }
  expect(fitting.filter((cause) => !/^(having no|a) \w+ limit/.test(cause))).toEqual([
    'counting UTF-16 units',
    'counting Unicode scalars',
    'counting a swap of neighbours as one edit',
  ]);
});

test('One wrong answer that the other contract does not give rules it out', async () => {
  const client = clientOf({ ...contract, metric: 'osa' });
  const wrong = (actual) => [{ operation: distance, input: { a: 'form', b: 'from' }, actual }];
  expect(await fitContract(client, contract, wrong(1), true)).toMatchObject({ metric: 'osa', limits });
  expect(await fitContract(client, contract, wrong(3), true)).toBeUndefined();
});
