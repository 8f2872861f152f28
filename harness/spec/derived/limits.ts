import type { Contract, Limits, Unit } from '../../../ts-ref/reference/contract.ts';
import type { DerivedFixture } from '../spec.ts';
import { type BuiltPair, heavy, reachableFixtures, run } from './pairs.ts';

const EMPTY = run('', 0);

/** One character that is several of the next smaller unit. */
const WIDE = {
  grapheme: { name: 'marks', character: 'e\u0301', smallerUnit: 'scalars' },
  scalar: { name: 'emoji', character: '\u{1F4A9}', smallerUnit: 'UTF-16 units' },
  utf16: { name: 'accents', character: '\u00E9', smallerUnit: 'bytes' },
};

/** Each limit reached and passed, and the order of the checks. */
export function limitFixtures(contract: Contract): DerivedFixture[] {
  const { limits, unit } = contract;
  const pairs = [
    limits.bytes < Infinity ? bytePairs(limits, unit) : [],
    limits.characters < Infinity ? characterPairs(limits, unit) : [],
    limits.cells < Infinity ? workPairs(limits) : [],
  ];
  return reachableFixtures(pairs.flat(), contract);
}

function bytePairs({ bytes }: Limits, unit: Unit): BuiltPair[] {
  const [at, over] = [heavy(bytes, unit), heavy(bytes + 1, unit)];
  const rule = 'byte-limit';
  return [
    {
      name: 'bytes-at-limit',
      rule,
      catches: 'A limit one too low',
      a: at,
      b: run('x', 1),
      outcome: at.characters,
    },
    {
      name: 'bytes-over-limit',
      rule,
      catches: 'Counting UTF-16 units',
      a: over,
      b: run('x', 1),
      outcome: 'bytes',
    },
    {
      name: 'bytes-before-empty',
      rule: 'check-order',
      catches: 'An early exit for empty input',
      a: over,
      b: EMPTY,
      outcome: 'bytes',
    },
    {
      name: 'bytes-before-equal',
      rule: 'check-order',
      catches: 'An early exit for equal inputs',
      a: over,
      b: over,
      outcome: 'bytes',
    },
  ];
}

function characterPairs({ characters }: Limits, unit: Unit): BuiltPair[] {
  const [at, over, b] = [run('a', characters), run('a', characters + 1), run('b', 1)];
  const rule = 'character-limit';
  return [
    { name: 'characters-at-limit', rule, catches: 'A limit one too low', a: at, b, outcome: characters },
    {
      name: 'characters-over-limit',
      rule,
      catches: 'A limit one too high',
      a: over,
      b,
      outcome: 'characters',
    },
    {
      name: `characters-at-limit-with-${WIDE[unit].name}`,
      rule,
      catches: `A limit on ${WIDE[unit].smallerUnit}`,
      a: run(WIDE[unit].character, characters),
      b: EMPTY,
      outcome: characters,
    },
    {
      name: 'characters-before-empty',
      rule: 'check-order',
      catches: 'An early exit for empty input',
      a: over,
      b: EMPTY,
      outcome: 'characters',
    },
    {
      name: 'characters-before-work',
      rule: 'check-order',
      catches: 'Checking the work first',
      a: over,
      b: over,
      outcome: 'characters',
    },
  ];
}

function workPairs({ bytes, characters, cells }: Limits): BuiltPair[] {
  // Without a limit on the inputs, four times the square's side is oblong enough.
  const longest =
    Math.min(bytes, characters) < Infinity
      ? Math.min(bytes, characters)
      : Math.min(4 * Math.ceil(Math.sqrt(cells)), cells);
  const side = Math.min(Math.floor(Math.sqrt(cells)), longest);
  const fitting = (length: number) => Math.min(Math.floor(cells / length), longest);
  const [a, b] = [run('a', side + 1), run('b', side + 1)];
  const oblong = { a: run('a', longest), b: run('b', fitting(longest) + 1) };
  const rule = 'work-limit';
  return [
    {
      name: 'work-at-limit',
      rule,
      catches: 'A limit one too low',
      a: run('a', side),
      b: run('b', fitting(side)),
      outcome: fitting(side),
    },
    { name: 'work-over-limit', rule, catches: 'No limit on work', a, b, outcome: 'cells' },
    {
      name: 'work-at-limit-oblong',
      rule,
      catches: 'A limit on each side, not on the product',
      a: oblong.a,
      b: run('b', fitting(longest)),
      outcome: longest,
    },
    {
      name: 'work-over-limit-oblong',
      rule,
      catches: 'Squaring the shorter side',
      ...oblong,
      outcome: 'cells',
    },
    {
      name: 'work-before-equal',
      rule: 'check-order',
      catches: 'An early exit for equal inputs',
      a,
      b: a,
      outcome: 'cells',
    },
    {
      name: 'work-before-trimming',
      rule: 'check-order',
      catches: 'Trimming the common prefix first',
      a,
      b: { ...a, text: `${'a'.repeat(side)}b` },
      outcome: 'cells',
    },
    {
      name: 'work-before-cut-off',
      rule: 'cut-off',
      catches: 'An early exit on the difference in length',
      ...oblong,
      atMost: 0,
      outcome: 'cells',
    },
  ];
}
