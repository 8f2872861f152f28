import type { Pair } from '../../operations/distance.ts';

/**
 * Texts of one length with one 32-bit hash, of their UTF-8 or of their UTF-16 units: two words, and then pairs of
 * single characters. They were found by a birthday search.
 */
export const HASH_TWINS: Record<string, [string, string][]> = {
  'FNV-1': [
    ['wahegepa', 'tigivugo'],
    ['q\u0313\u0309\u0311\u030D\u0306\u0308', 'q\u0306\u0312\u030C\u0314\u030C\u0310'],
    ['q\u0313\u030F\u030B\u030E\u0303\u0304', 'q\u030B\u0312\u0304\u0301\u0306\u030C'],
  ],
  'FNV-1a': [
    ['pucehobo', 'vetewatu'],
    ['q\u0305\u0312\u030D\u0301\u030F\u0304', 'q\u030A\u030E\u0305\u0312\u0303\u0308'],
    ['q\u0308\u0314\u0313\u0307\u030A\u030A', 'q\u0305\u030F\u0307\u0308\u0300\u0303'],
  ],
  djb2a: [
    ['vopahawi', 'kijidaza'],
    ['q\u0309\u0312\u0310\u0313\u0308\u030E', 'q\u0305\u0308\u0302\u030A\u0312\u0309'],
  ],
  sdbm: [
    ['fuzecelu', 'befewupu'],
    ['q\u0307\u0303\u0314\u030A\u0305\u0309', 'q\u0306\u0308\u030A\u0314\u0300\u030A'],
  ],
  'one-at-a-time': [
    ['puwewome', 'natatalu'],
    ['q\u030D\u0300\u0309\u0309\u0308\u0304', 'q\u0303\u0303\u0304\u030A\u0311\u0309'],
    ['q\u0307\u0310\u030A\u030C\u030D\u0304', 'q\u0307\u0310\u0306\u0300\u0300\u0300'],
  ],
  'CRC-32': [['gunejoka', 'kihikama']],
};

/** Of the hashes that multiply and add, as Java's does by 31. */
export const MULTIPLIERS = [31, 33, 37, 53, 101, 127, 131, 256, 257];

/** A unit that is one more and a next that is `multiplier` less leave such a hash as it was, whatever is around them. */
export function multipliedTwins(multiplier: number): Pair[] {
  const starts = [
    [0x61, 0x21],
    [0x71, 0x300],
    [0x4e00, 0x4e00],
  ];
  return starts
    .filter(([, second]) => second + multiplier <= 0x10ffff)
    .map(([first, second]) => ({
      a: String.fromCodePoint(first, second + multiplier),
      b: String.fromCodePoint(first + 1, second),
    }));
}

/** `abba baab…` and its opposite: from 128 letters they collide in 32 bits, whatever the odd multiplier. */
export function thueMorseTwins(): Pair {
  let [a, b] = ['a', 'b'];
  while (a.length < 128) [a, b] = [a + b, b + a];
  return { a, b };
}

/** Twins against each other, and then in turn against one of them, for a cache that is keyed by the hash. */
export function asTwins({ a, b }: Pair): Pair[] {
  return [
    { a, b },
    { a, b: a },
    { a: b, b: a },
    { a: `${a} one`, b: `${b} two` },
    { a: `${b} one`, b: `${b} two` },
  ];
}
