import type { Limits } from '../../../ts-ref/reference/contract.ts';
import type { Fixture } from '../spec.ts';
import { type BuiltPair, reachableFixtures } from './pairs.ts';

const WORD_SIZES = [32, 64, 128, 256];
const LABELS = { rule: 'levenshtein', catches: 'A carry lost at the edge of a machine word' } as const;

/** Lengths at which a bit-parallel kernel needs one more word. */
export function wordEdgeFixtures(limits: Limits): Fixture[] {
  const pairs = WORD_SIZES.flatMap((size) => [
    ...[size - 1, size, size + 1].map(shifted),
    ...[size, size + 1].map((length) => uneven(length, size - 1)),
  ]);
  return reachableFixtures(pairs, limits);
}

/** `abab…` and `baba…` differ everywhere, yet one deletion and one insertion make them equal. */
function shifted(length: number): BuiltPair {
  const [a, b] = ['ab', 'ba'].map((unit) => ascii(''.padEnd(length, unit)));
  return { name: `word-edge-${length}`, ...LABELS, a, b, outcome: 2 };
}

/** `a…ab` and a shorter `ba…a` share no end. Deleting is not enough, and one substitution more is. */
function uneven(longer: number, shorter: number): BuiltPair {
  const [a, b] = [ascii('b'.padStart(longer, 'a')), ascii('b'.padEnd(shorter, 'a'))];
  return { name: `word-edge-${longer}-by-${shorter}`, ...LABELS, a, b, outcome: longer - shorter + 1 };
}

const ascii = (text: string) => ({ text, characters: text.length });
