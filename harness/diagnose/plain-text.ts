import type { Contract } from '../../ts-ref/reference/contract.ts';
import { scalarsOf } from '../../ts-ref/reference/unicode.ts';

/** The kinds of character on which two sides may part ways. Where several could be to blame, the earlier is. */
const KINDS: [name: string, pattern: RegExp][] = [
  ['emoji', /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/u],
  ['full-width and half-width forms', /[\u3000\uFF00-\uFFEF]/],
  ['invisible characters', /^(?!\s)\p{C}|\p{Default_Ignorable_Code_Point}/u],
  ['accents typed as separate marks', /^[\p{ASCII}\p{Script=Latin}]?\p{M}/u],
  ['Latin letters outside ASCII', /^(?!\p{ASCII})\p{Script=Latin}/u],
  ['white space', /^\s/],
  ['punctuation and symbols', /^[\p{P}\p{S}]/u],
  ['digits', /^\p{N}/u],
  ['capital letters', /^[A-Z]/],
];
const SCRIPTS_RANK = 2.5;
const LETTERS = [...'zqxjkvwyfbghmpduclsntroiae'];

/** What experiments need to know of a character. */
interface Traits {
  text: string;
  /** Absent for a to z. */
  kind?: string;
  /** What it looks like, whatever its case, width or accents. */
  look: string;
  isSpace: boolean;
  /** White space, punctuation or an invisible. */
  isFiller: boolean;
}

const known = new Map<string, Traits>();

/** Some texts, to be rewritten in the letters a to z. */
export class PlainText {
  /** The kinds of character in them besides a to z, the most suspect first. */
  readonly kinds: string[];
  readonly #texts: Traits[][];
  #letters?: Map<string, string>;

  constructor(texts: readonly string[], contract: Contract) {
    this.#texts = texts.map((text) => contract.characters(text).map((each) => traitsOf(each, contract)));
    const kinds = new Set<string>();
    for (const text of this.#texts) for (const { kind } of text) if (kind) kinds.add(kind);
    this.kinds = [...kinds].sort((x, y) => rankOf(x) - rankOf(y) || (x < y ? -1 : 1));
  }

  /** Each text as what its characters look like. */
  get looks(): string[][] {
    return this.#texts.map((text) => text.map(({ look }) => look));
  }

  /**
   * The texts in a to z, but for one kind. A normaliser may drop a character where a letter would count, so there are
   * also forms without the white space at the ends, and without any filler.
   */
  *forms(kept?: string): Generator<string[]> {
    this.#letters ??= lettersFor(this.#texts);
    const letters = this.#letters;
    const isKept = ({ kind }: Traits) => kind !== undefined && kind === kept;
    const write = (text: Traits[]) =>
      text.map((each) => (isKept(each) ? each.text : letters.get(each.look))).join('');
    const isInside = (each: Traits) => !each.isSpace || isKept(each);
    const whole = (text: Traits[]) => text;
    const trim = (text: Traits[]) => text.slice(text.findIndex(isInside), text.findLastIndex(isInside) + 1);
    const strip = (text: Traits[]) => text.filter((each) => !each.isFiller || isKept(each));
    let shortest = Infinity;
    for (const cut of [whole, trim, strip]) {
      const form = this.#texts.map(cut);
      const size = form.reduce((sum, { length }) => sum + length, 0);
      if (size < shortest) yield form.map(write);
      shortest = size;
    }
  }
}

/** Characters that look alike get the same letter. */
function lettersFor(texts: Traits[][]): Map<string, string> {
  const looks = new Set<string>();
  for (const text of texts) for (const { look } of text) looks.add(look);
  const free = LETTERS.filter((letter) => !looks.has(letter));
  const letters = new Map<string, string>();
  for (const look of looks)
    letters.set(look, isLetter(look) ? look : (free.shift() ?? LETTERS[letters.size % LETTERS.length]));
  return letters;
}

function traitsOf(text: string, { unicode }: Contract): Traits {
  const cached = known.get(text);
  if (cached) return cached;
  const script = `${unicode.script(scalarsOf(text)[0]).replaceAll('_', ' ')} text`;
  const traits = {
    text,
    kind: isLetter(text) ? undefined : (KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? script),
    look: text
      .normalize('NFKD')
      .replace(/[\u0300-\u036F]/g, '')
      .toLowerCase(),
    isSpace: /^\s/.test(text),
    isFiller: /^[\s\p{P}\p{C}]/u.test(text),
  };
  known.set(text, traits);
  return traits;
}

function rankOf(kind: string): number {
  const index = KINDS.findIndex(([name]) => name === kind);
  return index < 0 ? SCRIPTS_RANK : index;
}

const isLetter = (text: string) => text.length === 1 && text >= 'a' && text <= 'z';
