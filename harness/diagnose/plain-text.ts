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
const knownKinds = new Map<string, string>();

/** The kinds of character in some texts besides a to z, the most suspect first. */
export function kindsIn(texts: string[][], contract: Contract): string[] {
  const kinds = new Set(texts.flat().flatMap((character) => kindOf(character, contract) ?? []));
  const rank = (kind: string) => {
    const index = KINDS.findIndex(([name]) => name === kind);
    return index < 0 ? SCRIPTS_RANK : index;
  };
  return [...kinds].sort((x, y) => rank(x) - rank(y) || (x < y ? -1 : 1));
}

/**
 * The same texts in the letters a to z, but for one kind. A normaliser may drop a character where a letter would count,
 * so there are forms without the white space at the ends, and without any white space, punctuation or invisibles.
 */
export function plainForms(texts: string[][], contract: Contract, kept?: string): string[][] {
  const stays = (character: string, dropped: RegExp) =>
    !dropped.test(character) || kindOf(character, contract) === kept;
  const trimmed = texts.map((text) => {
    const isInside = text.map((character) => stays(character, /^\s/));
    return text.slice(isInside.indexOf(true), isInside.lastIndexOf(true) + 1);
  });
  const bare = texts.map((text) => text.filter((character) => stays(character, /^[\s\p{P}\p{C}]/u)));
  const sizes = [texts, trimmed, bare].map((form) => form.reduce((sum, { length }) => sum + length, 0));
  return [texts, trimmed, bare]
    .filter((_, index) => sizes[index] !== sizes[index - 1])
    .map((form) => renamed(form, contract, kept));
}

/** Characters that look alike become the same letter. */
function renamed(texts: string[][], contract: Contract, kept?: string): string[] {
  const folded = texts.map((characters) => characters.map(fold));
  const used = new Set(folded.flat());
  const free = LETTERS.filter((letter) => !used.has(letter));
  const names = new Map<string, string>();
  const nameOf = (key: string) => {
    if (!names.has(key))
      names.set(key, /^[a-z]$/.test(key) ? key : (free.shift() ?? LETTERS[names.size % LETTERS.length]));
    return names.get(key);
  };
  return texts.map((characters, index) =>
    characters
      .map((character, place) =>
        kept && kindOf(character, contract) === kept ? character : nameOf(folded[index][place]),
      )
      .join(''),
  );
}

function kindOf(character: string, { unicode }: Contract): string | undefined {
  if (character.length === 1 && character >= 'a' && character <= 'z') return undefined;
  const kind =
    knownKinds.get(character) ??
    KINDS.find(([, pattern]) => pattern.test(character))?.[0] ??
    `${unicode.script(scalarsOf(character)[0]).replaceAll('_', ' ')} text`;
  knownKinds.set(character, kind);
  return kind;
}

/** What a character looks like, whatever its case, width or accents. */
export function fold(character: string): string {
  return character.length === 1 && character < '\x80'
    ? character.toLowerCase()
    : character
        .normalize('NFKD')
        .replace(/[\u0300-\u036F]/g, '')
        .toLowerCase();
}
