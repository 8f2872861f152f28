import { decompose } from '../../../ts-ref/reference/normalization.ts';
import { scalarsOf, textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { scalarsIn } from '../../contract/ranges.ts';
import { distance } from '../../operations/distance.ts';
import { graphemes } from '../../operations/graphemes.ts';
import { CLASS_SAMPLES, COMBINING_MARKS, classSamples, FAMILIES } from '../generators/alphabets.ts';
import { crowdOf } from '../generators/crowds.ts';
import { type Dice, diceOf } from '../generators/dice.ts';
import { eitherWay, pairOf } from '../generators/edits.ts';
import { bothWays, pairsOf, range, textsOver } from '../generators/enumerate.ts';
import { CONTEXTS, isPlain, tellingScalars } from '../generators/scalars.ts';
import { group, longGroup, type Suite } from '../suite.ts';

/** The scalar after each of these is of its kind, but for the joiner and the selector. */
const LONG_CHARACTERS = [
  '\u{1F468}\u200D\u{1F468}\u200D\u{1F466}\u200D\u{1F466}',
  '\u{1F468}\u{1F3FB}\u200D\u2763\uFE0F\u200D\u{1F48B}\u200D\u{1F468}\u{1F3FD}',
  '\u{1F3F4}\u{E0067}\u{E0062}\u{E0065}\u{E006E}\u{E0067}\u{E007F}',
  '\u0938\u094D\u0924\u094D\u0930\u0947\u0901',
  `p${'\u0300\u0302'.repeat(9)}`,
].map(scalarsOf);

/** Each list is of characters that people write, and that code might keep in one kind of key. */
const CROWD_MODELS = [
  ['e\u0301', 'o\u031B\u0323', '\u00EA', 'n\u0304\u0308\u0301'],
  ['\u0924\u093F', '\u0924\u094D\u0930', '\u0926\u094D\u0935\u0947', '\u0924\u0940\u0902'],
  ['\u0E15\u0E35', '\u0E15\u0E35\u0E49', '\u0E19\u0E33'],
  ['\u0633\u064E', '\u0633\u0651\u064F', '\u05DC\u05BC\u05B8'],
  ['\u1109\u116A', '\u1109\u116A\u11B4', '\uC0B0', '\u1140\u119E\u11EB'],
  ['\u{1F1F2}\u{1F1F2}', '\u{1F44D}\u{1F3FD}', '\u2665\uFE0F', '5\uFE0F\u20E3', '\u{1F44D}'],
  ['\u{1F468}\u200D\u{1F393}', '\u{1F468}\u{1F3FD}\u200D\u{1F4BB}', '\u{1F3C3}\u200D\u2642\uFE0F'],
  ['\u845B\u{E0101}', '\u845B', '\u{2845B}', '\u304C', '\u304B\u309A'],
  ...LONG_CHARACTERS.map((scalars) => [textOf(scalars)]),
];

/** What a character is, and when two are the same. All but the last group need only `distance`. */
export const unicode: Suite = {
  name: 'unicode',
  groups: ({ seed, contract: { unicode } }) => [
    group('break-classes', distance, () => counting(classSequences(unicode))),
    group('shared-ends', distance, () => sharedEnds(unicode)),
    group('scalars', distance, () => counting(inContexts(unicode))),
    group('conjuncts', distance, () => counting(conjuncts(unicode))),
    group('decompositions', distance, () => decompositions(unicode)),
    group('mark-order', distance, () => markOrders(unicode)),
    group('foldings', distance, () => foldings(unicode)),
    group('neighbours', distance, () => neighbours(unicode)),
    group('near-scalars', distance, nearScalars),
    group('near-clusters', distance, nearClusters),
    group('joined-digits', distance, joinedDigits),
    longGroup('crowds', distance, () => eitherWay(crowds(unicode, diceOf(seed)))),
    group('graphemes', graphemes, () => textsOver(classSamples(unicode), 3).map((text) => ({ text }))),
  ],
};

/** The distance to one unrelated character is the count. An empty partner might take a shortcut. */
function* counting(texts: Iterable<string>) {
  let isFirst = false;
  for (const text of texts) {
    isFirst = !isFirst;
    yield isFirst ? { a: text, b: 'x' } : { a: 'x', b: text };
  }
}

function* classSequences(unicode: Unicode) {
  const { consonant, linker, mark, joiner, nonJoiner, pictograph, regionalIndicator } = CLASS_SAMPLES;
  yield* textsOver(classSamples(unicode), 4);
  // Three rules look further back than a few scalars.
  yield* textsOver([consonant, linker, mark, joiner, nonJoiner], 6);
  yield* textsOver([pictograph, joiner, mark], 7);
  yield* textsOver([regionalIndicator, mark], 9);
}

/** Code that trims what two texts share, before splitting them, may cut inside a character. */
function* sharedEnds(unicode: Unicode) {
  const classes = classSamples(unicode);
  for (const shared of textsOver(classes, 2)) {
    for (const extra of classes) {
      yield { a: shared + extra, b: shared };
      yield { a: `x${shared}`, b: extra + shared };
    }
  }
}

/** A scalar that joins nothing and lies among its like gets one context, each in turn. */
function* inContexts(unicode: Unicode) {
  const isSimple = (scalar: number) => isPlain(scalar, unicode) || unicode.breakClass(scalar) === 'LVT';
  const isInterior = (scalar: number) => scalar > 0 && [scalar - 1, scalar, scalar + 1].every(isSimple);
  for (const scalar of tellingScalars(unicode)) {
    const text = String.fromCodePoint(scalar);
    const contexts = isInterior(scalar) ? [CONTEXTS[scalar % CONTEXTS.length]] : CONTEXTS;
    for (const [before, after] of contexts) yield before + text + after;
  }
}

/** Each consonant with its own script's linkers, as it stands in real words. */
function* conjuncts(unicode: Unicode) {
  const { Consonant, Linker } = unicode.data.conjunctClass;
  for (const linker of scalarsIn(Linker)) {
    for (const consonant of scalarsIn(Consonant)) {
      if (unicode.script(consonant) === unicode.script(linker)) yield textOf([consonant, linker, consonant]);
    }
  }
}

function* decompositions(unicode: Unicode) {
  const syllables = [...scalarsIn(unicode.data.breakClass.LV), ...scalarsIn(unicode.data.breakClass.LVT)];
  for (const scalar of [...Object.keys(unicode.data.decomposition).map(Number), ...syllables]) {
    const composed = String.fromCodePoint(scalar);
    const parts = decompose([scalar], unicode);
    yield { a: composed, b: textOf(parts) };
    yield { a: textOf(parts.slice(0, -1)), b: composed };
    const oneLevel = unicode.data.decomposition[scalar];
    // Texts that differ elsewhere, so that a test of the whole strings does not answer.
    if (oneLevel) yield { a: `a${textOf(oneLevel)}b`, b: `a${composed}c` };
    if (oneLevel) yield { a: `${composed}\u0323`, b: `${textOf(parts.toSpliced(1, 0, 0x323))}x` };
  }
}

/** Two marks may swap unless they are of one class. A mark meets its own class and those on either side of it. */
function* markOrders({ data }: Unicode) {
  const classes = Object.values(data.combiningClass).map(scalarsIn);
  for (const [rank, marks] of classes.entries()) {
    for (const [place, mark] of marks.entries()) {
      const met = place === 0 ? classes : classes.slice(Math.max(0, rank - 1), rank + 2);
      for (const [first, second = first] of met) {
        const other = mark === first ? second : first;
        yield { a: textOf([0x61, mark, other]), b: textOf([0x61, other, mark]) };
      }
    }
  }
}

function foldings({ data }: Unicode) {
  const entries = [data.caseFolding, data.widthFolding].flatMap((folding) => Object.entries(folding));
  return entries.flatMap(([scalar, folded]) => bothWays(textOf([Number(scalar)]), textOf(folded)));
}

/** Each scalar against the next, which code that lumps a block or a category together finds the same. */
function* neighbours(unicode: Unicode) {
  const scalars = tellingScalars(unicode);
  for (let index = 1; index < scalars.length; index++) {
    yield { a: textOf([scalars[index - 1]]), b: textOf([scalars[index]]) };
  }
}

/** Scalars that differ in a bit or two are the same to a narrow integer or a small table. */
function* nearScalars() {
  const bits = [0, ...range(0, 20).map((bit) => 1 << bit)];
  for (const scalar of [0x61, 0xe9, 0x436, 0x6784, 0xac00, 0x1f600, 0x20000]) {
    const others = new Set(bits.flatMap((first) => bits.map((second) => scalar ^ first ^ second)));
    for (const other of others.add(scalar & 0xff).add(scalar & 0xffff)) {
      if (other <= 0x10ffff) yield* bothWays(textOf([scalar]), textOf([other]));
    }
  }
}

/** Characters of several scalars, whose sums, exclusive ors or simple hashes collide. */
function* nearClusters() {
  const marked = (base: string) => COMBINING_MARKS.map((mark) => base + mark);
  yield* pairsOf(marked('p'), marked('q'));
  yield* pairsOf(textsOver([...'\u0300\u0301\u0323\u0327\u034F'], 3).map((marks) => `q${marks}`));
  yield* pairsOf(textsOver(FAMILIES.flags.slice(0, 4), 2));
  // A key that is too short keeps only one end of a long character.
  for (const scalars of LONG_CHARACTERS) {
    for (const at of scalars.keys())
      yield* bothWays(textOf(scalars), textOf(scalars.with(at, scalars[at] + 1)));
  }
}

/** A key of code points written one after another, with nothing between, can be cut in other places. */
function* joinedDigits() {
  for (const radix of [10, 16]) {
    for (const base of [0x23, 0x61, 0x430, 0x1f44d]) {
      for (const mark of [0x301, 0x200d, 0x20e3, 0x1f3fb]) {
        const digits = base.toString(radix) + mark.toString(radix);
        for (const cut of range(1, digits.length)) {
          const parts = [digits.slice(0, cut), digits.slice(cut)].filter(Boolean);
          const scalars = parts.map((part) => Number.parseInt(part, radix));
          if (Math.max(...scalars) <= 0x10ffff) yield { a: textOf([base, mark]), b: textOf(scalars) };
        }
      }
    }
  }
}

function* crowds(unicode: Unicode, dice: Dice) {
  for (const models of [...CROWD_MODELS, CROWD_MODELS.flat()]) {
    for (const few of [8, 8, 16, 16, 32, 32, 64, 64]) yield pairOf(...crowdOf(models, few, unicode, dice));
  }
}
