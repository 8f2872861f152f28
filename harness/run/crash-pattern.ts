import { type Case, textsOf } from '../operations/operation.ts';

/** What the cases that a target crashes on may have in common. */
export interface CrashPattern {
  /** Follows "cases". */
  description: string;
  fits(texts: string[]): boolean;
}

/** The narrowest first. */
const PATTERNS: CrashPattern[] = [
  { description: 'whose first text is empty', fits: (texts) => texts[0] === '' },
  { description: 'whose last text is empty', fits: (texts) => texts.at(-1) === '' },
  { description: 'with an empty text', fits: (texts) => texts.includes('') },
  { description: 'with two equal texts', fits: ([a, b]) => a === b },
  { description: 'with a text of one letter', fits: (texts) => texts.some(({ length }) => length === 1) },
  { description: 'with text outside ASCII', fits: (texts) => /\P{ASCII}/u.test(texts.join('')) },
];

const ENOUGH_CRASHES = 4;

/** What the latest crashes have in common. Leaving out more of those saves the restarts for other faults. */
export function crashPattern(crashes: Case[]): CrashPattern | undefined {
  const latest = crashes.slice(-ENOUGH_CRASHES).map(textsOf);
  return latest.length < ENOUGH_CRASHES ? undefined : PATTERNS.find(({ fits }) => latest.every(fits));
}
