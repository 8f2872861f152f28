import fc from 'fast-check';
import type { Limits } from '../../../ts-ref/reference/contract.ts';
import { decompose } from '../../../ts-ref/reference/normalization.ts';
import { textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { scalarsIn } from '../../contract/ranges.ts';
import { preprocess } from '../../operations/preprocess.ts';
import { suggest } from '../../operations/suggest.ts';
import { range, textsOver } from '../generators/enumerate.ts';
import { anySteps, FOLDABLE, NO_STEPS, STEP_CHOICES } from '../generators/foldable.ts';
import { textOfBytes } from '../generators/long-texts.ts';
import { realTexts } from '../generators/real-text.ts';
import { sample } from '../generators/sample.ts';
import { tellingScalars } from '../generators/scalars.ts';
import { sizesOf } from '../generators/sizes.ts';
import { fromAnyPool, nearPair, textFrom } from '../generators/texts.ts';
import { amongEmoji, replaced } from '../generators/variants.ts';
import { group, longGroup, type Source, type Suite } from '../suite.ts';

/** The output of preprocessing alone, and then distances over it. */
export const preprocessing: Suite = {
  name: 'preprocessing',
  groups: (source) => [
    group('scalars', preprocess, () => everyScalar(source.contract.unicode)),
    group('steps', preprocess, () => mappedScalars(source.contract.unicode)),
    group('growth', preprocess, () => growingTexts(source.contract.unicode)),
    group('accents', preprocess, () => marksOnBases(source.contract.unicode)),
    group('compositions', preprocess, () => compositions(source.contract.unicode)),
    group('mark-sequences', preprocess, markSequences),
    group('replacements', preprocess, () => replaced(source.contract)),
    group('emoji', preprocess, () => amongEmoji(source)),
    group('real-text', preprocess, realPhrases),
    group('random', preprocess, () => sample(anyText, source.seed, source.runs)),
    group('small-limits', preprocess, smallLimits),
    group('distances', suggest, () => distances(source)),
    longGroup('limits', preprocess, () => aroundLimits(sizesOf(source.contract.limits))),
  ],
};

const anyText = fc.record({
  text: fc.oneof(
    textFrom(FOLDABLE, 12),
    fromAnyPool((pool) => textFrom(pool, 24)),
  ),
  steps: anySteps,
});

/** Each with an accent after it, which shows its script too. Several share a case, as most do not change. */
function* everyScalar(unicode: Unicode) {
  const scalars = tellingScalars(unicode);
  for (let start = 0; start < scalars.length; start += 8) {
    yield { text: textOf(scalars.slice(start, start + 8).flatMap((scalar) => [scalar, 0x301])) };
  }
}

function* mappedScalars({ data }: Unicode) {
  const scalars = [data.caseFolding, data.widthFolding, data.decomposition].flatMap(Object.keys).map(Number);
  const choices = [STEP_CHOICES[0], STEP_CHOICES[3], STEP_CHOICES[4], NO_STEPS];
  for (const scalar of new Set([...range(0, 0xff), ...scalars])) {
    for (const steps of choices) yield { text: textOf([scalar]), steps };
  }
}

/** Runs of what has the most scalars for its bytes once decomposed, which overrun a buffer sized by the input. */
function* growingTexts(unicode: Unicode) {
  for (const scalar of Object.keys(unicode.data.decomposition).map(Number)) {
    const text = textOf([scalar]);
    if (decompose([scalar], unicode).length >= Buffer.byteLength(text)) yield { text: text.repeat(12) };
  }
}

function* marksOnBases({ data }: Unicode) {
  const marks = textOf(Object.values(data.combiningClass).flatMap(scalarsIn));
  for (const base of ['', ...'q\u03B2\u0435\u0433\u0915'])
    for (const mark of marks) yield { text: base + mark };
  // Cyrillic has accents that depend on the letter.
  for (const letter of range(0x400, 0x45f)) {
    for (const mark of [0x300, 0x301, 0x306, 0x308]) {
      for (const steps of STEP_CHOICES.slice(0, 3)) yield { text: textOf([letter, mark]), steps };
    }
  }
}

/** Parts that compose, alone and with something between that may block them. */
function* compositions(unicode: Unicode) {
  const steps = NO_STEPS;
  for (const scalar of [...Object.keys(unicode.data.decomposition).map(Number), 0xac00, 0xac01, 0xd7a3]) {
    const parts = decompose([scalar], unicode);
    if (parts.length === 1) continue;
    for (const between of [[], [0x334], [0x305], [0x34f]])
      yield { text: textOf(parts.toSpliced(-1, 0, ...between)), steps };
  }
  // Each kind of jamo at both ends of the range that composes, and just outside it.
  const jamo = [
    ...'\u10FF\u1100\u1112\u1113\u1160\u1161\u1175\u1176\u11A7\u11A8\u11C2\u11C3\uAC00\uAC01\uD788\uD7A4',
  ];
  for (const text of textsOver(jamo, 3)) yield { text };
}

function* markSequences() {
  for (const base of [...'aA\u0391\u0415\u0413\uFF76']) {
    for (const marks of textsOver([...'\u0301\u0308\u0323\u0345\u034F\uFF9E'], 3)) {
      for (const steps of [STEP_CHOICES[0], STEP_CHOICES[2], STEP_CHOICES[4]])
        yield { text: base + marks, steps };
    }
  }
}

function realPhrases() {
  return realTexts().flatMap(({ words, phrases }) =>
    [...words.slice(0, 20), ...phrases].map((text) => ({ text })),
  );
}

/** Texts that grow or shrink, so that the check before and the check after differ. */
function* smallLimits() {
  for (const text of [
    '',
    'ab',
    'A\r\n',
    '\u00DF',
    '\uFB03',
    '\u023A',
    '\u0958',
    'e\u0301',
    '\uFF21\uFF22',
    '\uD800',
    '\u00E6',
    'a\u00AD\u00AD',
  ]) {
    for (const name of ['bytes', 'characters', 'cells']) {
      for (const value of range(-1, 7))
        yield { text, limits: { bytes: 99, characters: 99, cells: 99, [name]: value } };
    }
  }
}

function* distances({ seed, runs }: Source) {
  for (const [{ a, b }, steps] of sample(fc.tuple(nearPair(FOLDABLE, 6), anySteps), seed, runs)) {
    yield { query: a, candidates: [{ text: b }], maxDistance: 99, steps };
  }
}

function* aroundLimits({ bytes, characters }: Limits) {
  for (const offset of [-1, 0, 1]) {
    for (const unit of ['a', 'A', '\u00C9', 'e\u0301']) yield { text: unit.repeat(characters + offset) };
    yield { text: `${'a'.repeat(Math.max(0, characters + offset - 3))}\uFB03` };
    for (const base of ['a', '\u0915', '\u0958']) yield { text: textOfBytes(bytes + offset, '\u0301', base) };
    yield { text: textOfBytes(bytes + offset, '\u0301\u0323', '\u0915') };
  }
}
