import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../../harness/cases/generators/enumerate.ts';
import { branches } from '../../../harness/cases/suites/branches.ts';
import { check } from '../../../harness/check/check.ts';
import { distance } from '../../../harness/operations/distance.ts';
import * as swift from '../../../mutants/catalogue/example.ts';
import { sourceOf } from '../../../mutants/mutant.ts';
import { folderWith } from '../../scratch.ts';
import { moduleWith } from './modules.ts';
import { optionsFor } from './options.ts';

const COMMON = range(1, 500).map((number) => ({ a: `item ${number}`, b: 'item' }));
/** Counting mismatches in place is right for this pair. */
const ARMENIAN = { a: 'նամակ', b: 'նաճակ' };

const swiftWith = (mutant) => [join(folderWith({ 'Fuzzy.swift': sourceOf(mutant) }), 'Fuzzy.swift')];

/** Checks these pairs, after a batch of one, and then what is bred from them. */
function checkBred(code, pairs) {
  const seeds = [[COMMON[0]], pairs].map((list) => ({
    suite: 'seeds',
    topic: 'pairs',
    operation: distance,
    inputs: () => list,
  }));
  const select = (_, source) => [
    ...seeds,
    ...branches.groups(source).map((group) => ({ ...group, suite: 'branches' })),
  ];
  return check(optionsFor({ ...code, select, allowDrift: true, runs: 30 }));
}

const IN_PLACE = `if (/^\\p{Script=Armenian}{4,}$/u.test(a) && /^\\p{Script=Armenian}+$/u.test(b) && a.length === b.length && a.length < 99)
  return [...a].filter((letter, index) => letter !== b[index]).length;
  return right(a, b);`;

test.each([
  ['TypeScript', () => ({ ts: moduleWith(IN_PLACE) })],
  ['a cut-off', () => ({ ts: moduleWith(IN_PLACE), tsCall: 'distance(a, b, max)' })],
  [
    'Swift',
    () => ({
      swift: swiftWith(
        swift.mutant(
          'armenian is compared in place',
          swift.afterChecks(`if left.count >= 4, left.count == right.count,
            (a + b).unicodeScalars.allSatisfy({ $0.value >> 5 == 43 }) {
            return zip(left, right).filter { $0 != $1 }.count
          }`),
        ),
      ),
    }),
  ],
])('in %s, one right answer from a rare branch leads to its fault', async (_, code) => {
  expect((await checkBred(code(), COMMON)).verdict).toBe('pass');
  const { failures } = await checkBred(code(), COMMON.toSpliced(7, 0, ARMENIAN));
  expect(failures[0]).toMatchObject({ suite: 'branches/walks', kind: 'wrong-answer' });
});

test('Swift that branches on the order of a set gets the same cases each time', async () => {
  const ordered = swift.afterChecks('if Set(left).first == left.first, a == b { return 0 }');
  const code = { swift: swiftWith(swift.mutant('a right shortcut', ordered)) };
  const [first, second] = [await checkBred(code, COMMON), await checkBred(code, COMMON)];
  expect(first.verdict).toBe('pass');
  expect([second.cases, second.suites]).toEqual([first.cases, first.suites]);
});
