import { distance } from 'fastest-levenshtein';
import { collectGraphemes } from 'unicode-segmenter/grapheme';

export const COMPOSITION = 'normalize, unicode-segmenter and fastest-levenshtein together';

/** The quickest way found to the right answer on real text with libraries. It checks no limits. */
export function composedDistance(a: string, b: string): number {
  const spares = new Map<string, string>();
  return distance(unitPerCharacter(a, spares), unitPerCharacter(b, spares));
}

/** The usual recipe, which also strips the vowels of many scripts. */
export function stripAndLower(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').normalize();
}

const PRIVATE_USE = 0xe000;

function unitPerCharacter(text: string, spares: Map<string, string>): string {
  const composed = text.normalize();
  const characters = collectGraphemes(composed);
  if (characters.length === composed.length) return composed;
  let units = '';
  for (const character of characters) {
    let unit = character.length === 1 ? character : spares.get(character);
    if (unit === undefined) {
      unit = String.fromCharCode(PRIVATE_USE + spares.size);
      spares.set(character, unit);
    }
    units += unit;
  }
  return units;
}
