/** The grapheme cluster rules as a state machine, which both libraries run from a table. */
import type { Unicode } from '../../../ts-ref/reference/unicode.ts';

/** Break class, conjunct class and pictography in one: all that the rules ask about a scalar. */
export const SPLIT_CLASSES = [
  'Other',
  'CR',
  'LF',
  'Control',
  'Extend',
  'ConjunctExtend',
  'Linker',
  'ZWJ',
  'SpacingMark',
  'Prepend',
  'Regional_Indicator',
  'L',
  'V',
  'T',
  'LV',
  'LVT',
  'Pictographic',
  'Consonant',
  // From Unicode 18, a linker needs no consonant before it, and may be a character of its own.
  'FreeLinker',
  'SpacingLinker',
] as const;
export type SplitClass = (typeof SPLIT_CLASSES)[number];

/** What the rules remember of the cluster so far. Text starts in the first. */
export const BREAK_STATES = [
  'closed',
  'open',
  'afterCR',
  'afterPrepend',
  'halfFlag',
  'afterLead',
  'afterVowel',
  'afterTail',
  'pictograph',
  'joinedPictograph',
  'consonant',
  'linked',
  'linkedPictograph',
  'linkedJoinedPictograph',
] as const;
export type BreakState = (typeof BREAK_STATES)[number];

export function splitClassOf(scalar: number, unicode: Unicode): SplitClass {
  const breakClass = unicode.breakClass(scalar) as SplitClass;
  const conjunctClass = unicode.conjunctClass(scalar);
  if (breakClass === 'Extend' && conjunctClass === 'Extend') return 'ConjunctExtend';
  if (conjunctClass === 'Linker' && !unicode.rules.linkerNeedsConsonant) {
    return breakClass === 'Extend' ? 'FreeLinker' : 'SpacingLinker';
  }
  if (conjunctClass === 'Linker' || conjunctClass === 'Consonant') return conjunctClass;
  return unicode.isPictographic(scalar) ? 'Pictographic' : breakClass;
}

/** Whether a scalar of class `next` joins the cluster so far, and the state after it. */
export function transition(state: BreakState, next: SplitClass): { joins: boolean; state: BreakState } {
  return { joins: joins(state, next), state: CONTINUATIONS[state]?.[next] ?? OPENINGS[next] ?? 'open' };
}

const MARKS: SplitClass[] = ['Extend', 'ConjunctExtend', 'Linker', 'FreeLinker', 'ZWJ', 'SpacingMark'];

const AWAITED: Partial<Record<BreakState, SplitClass[]>> = {
  halfFlag: ['Regional_Indicator'],
  afterLead: ['L', 'V', 'LV', 'LVT'],
  afterVowel: ['V', 'T'],
  afterTail: ['T'],
  joinedPictograph: ['Pictographic'],
  linked: ['Consonant'],
  linkedPictograph: ['Consonant'],
  linkedJoinedPictograph: ['Consonant', 'Pictographic'],
};

const OPENINGS: Partial<Record<SplitClass, BreakState>> = {
  CR: 'afterCR',
  LF: 'closed',
  Control: 'closed',
  Prepend: 'afterPrepend',
  Regional_Indicator: 'halfFlag',
  L: 'afterLead',
  V: 'afterVowel',
  LV: 'afterVowel',
  T: 'afterTail',
  LVT: 'afterTail',
  Pictographic: 'pictograph',
  Consonant: 'consonant',
  FreeLinker: 'linked',
  SpacingLinker: 'linked',
};

const CONTINUATIONS: Partial<Record<BreakState, typeof OPENINGS>> = {
  halfFlag: { Regional_Indicator: 'open' },
  pictograph: {
    Extend: 'pictograph',
    ConjunctExtend: 'pictograph',
    Linker: 'pictograph',
    FreeLinker: 'linkedPictograph',
    ZWJ: 'joinedPictograph',
  },
  linkedPictograph: {
    Extend: 'pictograph',
    ConjunctExtend: 'linkedPictograph',
    FreeLinker: 'linkedPictograph',
    ZWJ: 'linkedJoinedPictograph',
  },
  linkedJoinedPictograph: { ConjunctExtend: 'linked', ZWJ: 'linked' },
  consonant: { ConjunctExtend: 'consonant', ZWJ: 'consonant', Linker: 'linked' },
  linked: { ConjunctExtend: 'linked', ZWJ: 'linked', Linker: 'linked' },
};

function joins(state: BreakState, next: SplitClass): boolean {
  if (state === 'afterCR') return next === 'LF';
  if (state === 'closed' || next === 'CR' || next === 'LF' || next === 'Control') return false;
  return state === 'afterPrepend' || MARKS.includes(next) || (AWAITED[state]?.includes(next) ?? false);
}
