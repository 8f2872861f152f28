import fc from 'fast-check';
import type { Steps } from '../../../ts-ref/reference/preprocess.ts';
import { range } from './enumerate.ts';

/** Letters that some step of preprocessing changes, beside those that they become or must not. */
export const FOLDABLE = [
  ...'aAeEsSiI \u00E9\u00C9\u1EC7\u00DF\u1E9E\u0130\u0131\uFB03\u212B\uFF21\uFF41\u3000',
  ...'\u03A3\u03C3\u03C2\u0386\u03B1\u1FB7\u0390\u0435\u0451\u0401\u0438\u0439\u0456\u0457\u0433\u0453\u045C',
  ...'\uFF76\uFF9E\u30AC\u304B\u3099\u0915\u0941\u093C\u0E19\u0E49\uD55C\u1112\u1161\uFFA1\uFFC2',
  ...'\u0300\u0301\u0306\u0308\u0323\u0345\u0338\u034F=',
  ..."\u00F8\u00D8\u01FF\u00E6\u0142\u00AD\u200D\uFE0F\u2019'\u2013\u00A0\u0643\u06A9\u064E\u0640\u05D1\u05BC\u30AB",
];

/** Each bit of the index turns a step off, so the first has them all and the last none. */
export const STEP_CHOICES: Steps[] = range(0, 15).map((bits) => ({
  foldWidth: (bits & 1) === 0,
  foldCase: (bits & 2) === 0,
  removeAccents: (bits & 4) === 0,
  foldVariants: (bits & 8) === 0,
}));

export const NO_STEPS = STEP_CHOICES[15];

/** Absent as often as not, as callers mostly take the default. */
export function optional<T>(arbitrary: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> {
  return fc.option(arbitrary, { nil: undefined, freq: 2 });
}

export const anySteps = optional(fc.constantFrom(...STEP_CHOICES));
