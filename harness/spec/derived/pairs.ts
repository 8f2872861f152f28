import type { Contract, Limits, Unit } from '../../../ts-ref/reference/contract.ts';
import type { RuleName } from '../../contract/rules.ts';
import { distance } from '../../operations/distance.ts';
import { within } from '../../operations/within.ts';
import { Thrown } from '../../protocol/answer.ts';
import type { DerivedFixture } from '../spec.ts';

/** A text whose number of characters is known from how it was built. */
export interface Built {
  text: string;
  characters: number;
}

export interface BuiltPair {
  name: string;
  rule: RuleName;
  catches: string;
  a: Built;
  b: Built;
  atMost?: number;
  /** The distance, or the limit that the pair is built to break. */
  outcome: number | keyof Limits;
}

/** Leaves out a pair that another limit stops first: under some contracts a limit cannot be reached. */
export function reachableFixtures(pairs: BuiltPair[], { limits }: Contract): DerivedFixture[] {
  return pairs.flatMap(({ a, b, atMost, outcome, ...labels }) => {
    if (firstBrokenLimit(a, b, limits) !== (typeof outcome === 'number' ? undefined : outcome)) return [];
    const refusal = outcome === 'cells' ? 'workLimit' : 'inputLimit';
    const expected = typeof outcome === 'number' ? outcome : new Thrown(refusal);
    const pair = { a: a.text, b: b.text };
    return atMost === undefined
      ? { ...labels, operation: distance, input: pair, expected }
      : { ...labels, operation: within, input: { ...pair, max: atMost }, expected };
  });
}

export function run(character: string, times: number): Built {
  return { text: character.repeat(times), characters: times };
}

/** Exactly so many bytes in few characters: a letter under a pile of marks, or else the widest units. */
export function heavy(bytes: number, unit: Unit): Built {
  if (unit === 'grapheme') {
    return { text: (bytes % 2 === 1 ? 'a' : '\u00E9') + '\u0301'.repeat((bytes - 1) >> 1), characters: 1 };
  }
  const rest = ['', 'a', '\u00E9'][bytes % 3];
  return { text: '\u6784'.repeat(Math.floor(bytes / 3)) + rest, characters: Math.ceil(bytes / 3) };
}

/** How long to make a text where the contract sets no limit. */
const UNLIMITED_LENGTH = 1000;

/** The most ASCII letters that an input may have. */
export function longestInput({ bytes, characters }: Limits): number {
  const longest = Math.min(bytes, characters);
  return longest === Infinity ? UNLIMITED_LENGTH : longest;
}

function firstBrokenLimit(a: Built, b: Built, limits: Limits): keyof Limits | undefined {
  if (Math.max(Buffer.byteLength(a.text), Buffer.byteLength(b.text)) > limits.bytes) return 'bytes';
  if (Math.max(a.characters, b.characters) > limits.characters) return 'characters';
  return a.characters * b.characters > limits.cells ? 'cells' : undefined;
}
