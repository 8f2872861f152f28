import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  HASH_TWINS,
  MULTIPLIERS,
  multipliedTwins,
  thueMorseTwins,
} from '../../../harness/cases/generators/hash-twins.ts';

const folding = (start, step) => (units) => units.reduce(step, start) >>> 0;
const times = (multiplier) => folding(0, (hash, unit) => Math.imul(hash, multiplier) + unit);
const HASHES = {
  'FNV-1': folding(0x811c9dc5, (hash, unit) => Math.imul(hash, 0x01000193) ^ unit),
  'FNV-1a': folding(0x811c9dc5, (hash, unit) => Math.imul(hash ^ unit, 0x01000193)),
  djb2a: folding(5381, (hash, unit) => Math.imul(hash, 33) ^ unit),
  sdbm: times(65_599),
  'one-at-a-time': folding(
    0,
    (hash, unit) => Math.imul(hash + unit, 1025) ^ (Math.imul(hash + unit, 1025) >>> 6),
  ),
  'CRC-32': (units) => crc32(Uint8Array.from(units)),
};
const utf8 = (text) => [...Buffer.from(text)];
const utf16 = (text) => text.split('').map((unit) => unit.charCodeAt(0));

test.each(Object.entries(HASH_TWINS))('the twins of %s differ, and have one hash', (name, twins) => {
  for (const [a, b] of twins) {
    expect(a.normalize()).not.toBe(b.normalize());
    expect([utf8, utf16].some((units) => HASHES[name](units(a)) === HASHES[name](units(b)))).toBe(true);
  }
});

test.each(MULTIPLIERS)('so do those of the multiplier %i', (multiplier) => {
  const twins = [...multipliedTwins(multiplier), ...(multiplier % 2 === 1 ? [thueMorseTwins()] : [])];
  for (const { a, b } of twins) {
    expect(a).not.toBe(b);
    expect(times(multiplier)(utf16(a))).toBe(times(multiplier)(utf16(b)));
  }
});
