import fc from 'fast-check';
import { distance, type Pair } from '../../operations/distance.ts';
import { bothWays } from '../generators/enumerate.ts';
import { sample } from '../generators/sample.ts';
import { fromAnyPool, lettersFrom, respell, typosFrom } from '../generators/texts.ts';
import type { Group, Law, Source, Suite } from '../suite.ts';

interface TestedLaw extends Law {
  /** Without this, it holds under every contract. */
  applies?: boolean;
  /** The pairs to ask about, given three related texts and a random number. None skips the texts. */
  pairs(texts: string[], choices: number): Pair[];
}

/** What must hold between a side's own answers, whatever the reference says. */
export const laws: Suite = {
  name: 'laws',
  groups: (source) =>
    lawsUnder(source)
      .filter(({ applies = true }) => applies)
      .map((law) => groupFor(law, source)),
};

function lawsUnder({ contract: { metric, unit, unicode, split } }: Source): TestedLaw[] {
  return [
    { name: 'identity', arity: 1, pairs: ([a]) => [{ a, b: a }], holds: ([d]) => d === 0 },
    { name: 'symmetry', arity: 2, pairs: ([a, b]) => bothWays(a, b), holds: ([ab, ba]) => ab === ba },
    {
      name: 'bounds',
      arity: 3,
      pairs: ([a, b]) => [
        { a, b },
        { a, b: '' },
        { a: '', b },
      ],
      holds: ([d, m, n]) => Math.abs(m - n) <= d && d <= Math.max(m, n),
    },
    {
      name: 'triangle',
      // With swaps, CA is one edit from AC and that one from ABC, but CA is three from ABC.
      applies: metric === 'levenshtein',
      arity: 3,
      pairs: ([a, b, c]) => [
        { a, b: c },
        { a, b },
        { a: b, b: c },
      ],
      holds: ([ac, ab, bc]) => ac <= ab + bc,
    },
    {
      name: 'spelling',
      applies: unit === 'grapheme',
      arity: 2,
      pairs([a, b], choices) {
        const respelled = respell(a, choices, unicode);
        const keepsBoundaries = JSON.stringify(split(respelled)) === JSON.stringify(split(a));
        return keepsBoundaries
          ? [
              { a, b },
              { a: respelled, b },
            ]
          : [];
      },
      holds: ([given, respelled]) => given === respelled,
    },
  ];
}

function groupFor(law: TestedLaw, { seed, runs }: Source): Group {
  const relatedTexts = fromAnyPool((pool) =>
    fc
      .tuple(lettersFrom(pool, 8), typosFrom(pool, 3), typosFrom(pool, 3))
      .map(([letters, first, second]) => [first(letters), letters.join(''), second(letters)]),
  );
  return {
    topic: law.name,
    operation: distance,
    law,
    *inputs() {
      for (const [texts, choices] of sample(fc.tuple(relatedTexts, fc.nat()), seed, runs)) {
        yield* law.pairs(texts, choices);
      }
    },
  };
}
