/** Inclusive ranges of code points. */
export type Ranges = [first: number, last: number][];

/** The shape of a file in spec/unicode. Property values have Unicode's long names. */
export interface UnicodeData {
  notice: string;
  version: string;
  breakClass: Record<string, Ranges>;
  conjunctClass: Record<string, Ranges>;
  script: Record<string, Ranges>;
  combiningClass: Record<string, Ranges>;
  pictographic: Ranges;
  compositionExclusions: Ranges;
  /** One level deep, and without Hangul syllables. */
  decomposition: Record<number, number[]>;
  widthFolding: Record<number, number[]>;
  caseFolding: Record<number, number[]>;
}

/** Where the rules of Unicode Standard Annex #29 differ between versions. The data does not say. */
const RULES: Record<string, { linkerNeedsConsonant: boolean } | undefined> = {
  '17.0.0': { linkerNeedsConsonant: true },
  '18.0.0': { linkerNeedsConsonant: false },
};

export type Unicode = ReturnType<typeof indexUnicode>;

/** Makes each property a function of the code point. */
export function indexUnicode(data: UnicodeData) {
  const rules = RULES[data.version];
  if (!rules) throw new RangeError(`the rules for splitting text in Unicode ${data.version} are not known`);
  const combiningClass = lookup(data.combiningClass, '0', Number);
  const isExcluded = lookup({ yes: data.compositionExclusions }, '', Boolean);
  const compositions = Object.entries(data.decomposition)
    .filter(([scalar]) => !isExcluded(Number(scalar)))
    .map(([scalar, pair]) => [pair.join(), Number(scalar)] as const);
  return {
    data,
    rules,
    breakClass: lookup(data.breakClass, 'Other', String),
    conjunctClass: lookup(data.conjunctClass, 'None', String),
    script: lookup(data.script, 'Unknown', String),
    isPictographic: lookup({ yes: data.pictographic }, '', Boolean),
    combiningClass,
    decompositions: new Map(
      Object.entries(data.decomposition).map(([scalar, parts]) => [Number(scalar), parts]),
    ),
    /** Keyed by the two code points, with a comma between. */
    compositions: new Map(compositions),
  };
}

/** A lone surrogate counts as U+FFFD. */
export function scalarsOf(text: string): number[] {
  const scalars = [];
  for (const scalar of text.toWellFormed()) scalars.push(scalar.codePointAt(0) as number);
  return scalars;
}

export function textOf(scalars: readonly number[]): string {
  let text = '';
  for (const scalar of scalars) text += String.fromCodePoint(scalar);
  return text;
}

function lookup<T>(rangesByName: Record<string, Ranges>, fallback: string, parse: (name: string) => T) {
  const values = [fallback, ...Object.keys(rangesByName)].map(parse);
  const table = new Uint8Array(0x110000);
  for (const [index, ranges] of Object.values(rangesByName).entries()) {
    for (const [first, last] of ranges) table.fill(index + 1, first, last + 1);
  }
  return (scalar: number): T => values[table[scalar]];
}
