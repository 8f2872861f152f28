/** Generators of texts whose characters merge, split and reorder. */
import fc from 'fast-check';

/** One or more of each split class, and of each way to be equivalent to something else. */
export const TRICKY = [
  ...'aeAß \r\n\0éÉÅ\u212B\u03A9\u2126ệệİ\u0345ᾳйеёгѓ构\uF900豈Ａｶ\uFF9Eカ\u3099ガﬃ',
  ...'\u0301\u0300\u0308\u0323\u0302\u0344\u0338\u034F\u200C\u200D\uFE0F\u0600\uFEFF\uFFFD',
  ...'कष\u093C\u0958\u094D\u093F\u09C7\u09BE\u09CB\u0F71\u0F72\u0F73ក\u17D2\u0E33',
  ...'\u1100\u1161\u11A8가각\u2194\u21AE©👨🌛🏻\u{203FB}\u{110BD}🇯🇵\u{2F800}丽\u{1D15E}\u{E0067}',
  '\uD83D',
  '\uDC68',
];

export const textOver = (alphabet: string[], maxLength: number, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength, size: 'max' });

/** Few different scalars in one text, so that they meet and match often. */
export const trickyAlphabet = fc.uniqueArray(fc.constantFrom(...TRICKY), { minLength: 2, maxLength: 7 });

export const trickyText = trickyAlphabet.chain((alphabet) => textOver(alphabet, 10));

/** Two texts that share both ends, which may be empty. */
export const trickyPair = trickyAlphabet.chain((alphabet) => {
  const part = textOver(alphabet, 4);
  return fc
    .tuple(part, part, part, part)
    .map(([head, a, b, tail]) => ({ a: head + a + tail, b: head + b + tail }));
});

export const smallLimits = fc.record({ bytes: fc.nat(40), characters: fc.nat(10), cells: fc.nat(50) });

export const anySteps = fc.record({
  foldWidth: fc.boolean(),
  foldCase: fc.boolean(),
  removeAccents: fc.boolean(),
  foldVariants: fc.boolean(),
});
