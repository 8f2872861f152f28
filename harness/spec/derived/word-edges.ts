import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { DerivedFixture } from '../spec.ts';
import { type BuiltPair, reachableFixtures } from './pairs.ts';

const WORD_SIZES = [32, 64, 128, 256];
const LABELS = { rule: 'levenshtein', catches: 'A carry lost at the edge of a machine word' } as const;

/** Lengths at which a bit-parallel kernel needs one more word. */
export function wordEdgeFixtures(contract: Contract): DerivedFixture[] {
  const pairs = WORD_SIZES.flatMap((size) => [
    ...[size - 1, size, size + 1].map(shifted),
    ...[size, size + 1].map((length) => uneven(length, size - 1)),
    ...(contract.metric === 'osa' ? [swapped(size)] : []),
  ]);
  return reachableFixtures(pairs, contract);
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

/** The swap has one character on each side of the edge, and the ends differ so that nothing can be trimmed. */
function swapped(size: number): BuiltPair {
  const [a, b] = [ascii(`x${'abx'.padStart(size + 1, 'c')}`), ascii(`y${'bay'.padStart(size + 1, 'c')}`)];
  const labels = { rule: 'swap-costs-one', catches: 'A swap lost at the edge of a machine word' } as const;
  return { name: `word-edge-${size}-swap`, ...labels, a, b, outcome: 3 };
}

const ascii = (text: string) => ({ text, characters: text.length });
