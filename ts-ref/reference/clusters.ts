import type { Unicode } from './unicode.ts';

/** Splits scalars into extended grapheme clusters. */
export function clusters(scalars: readonly number[], unicode: Unicode): number[][] {
  const found: number[][] = [];
  for (const scalar of scalars) append(found, scalar, unicode);
  return found;
}

/** Adds a scalar to the last of the clusters, or else as a new one. */
export function append(found: number[][], scalar: number, unicode: Unicode): void {
  if (joinsLast(found, scalar, unicode)) found[found.length - 1].push(scalar);
  else found.push([scalar]);
}

export function joinsLast(found: number[][], scalar: number, unicode: Unicode): boolean {
  return found.length > 0 && continues(found[found.length - 1], scalar, unicode);
}

/** The rules of Unicode Standard Annex #29, under their own numbers. */
function continues(cluster: number[], scalar: number, unicode: Unicode): boolean {
  const before = unicode.breakClass(cluster[cluster.length - 1]);
  const after = unicode.breakClass(scalar);
  if (before === 'CR' && after === 'LF') return true; // GB3
  if (isControl(before) || isControl(after)) return false; // GB4, GB5
  if (before === 'L' && ['L', 'V', 'LV', 'LVT'].includes(after)) return true; // GB6
  if ((before === 'LV' || before === 'V') && (after === 'V' || after === 'T')) return true; // GB7
  if ((before === 'LVT' || before === 'T') && after === 'T') return true; // GB8
  if (after === 'Extend' || after === 'ZWJ' || after === 'SpacingMark') return true; // GB9, GB9a
  if (before === 'Prepend') return true; // GB9b
  if (unicode.conjunctClass(scalar) === 'Consonant') return endsInLink(cluster, unicode); // GB9c
  if (before === 'ZWJ' && unicode.isPictographic(scalar)) return joinsPictograph(cluster, unicode); // GB11
  if (before === 'Regional_Indicator' && after === before) {
    return cluster.length === 1 || unicode.breakClass(cluster[cluster.length - 2]) !== before; // GB12, GB13
  }
  return false; // GB999
}

function isControl(breakClass: string): boolean {
  return breakClass === 'Control' || breakClass === 'CR' || breakClass === 'LF';
}

function endsInLink(cluster: number[], { conjunctClass, rules }: Unicode): boolean {
  const base = cluster.findLastIndex((scalar) => !['Extend', 'Linker'].includes(conjunctClass(scalar)));
  if (rules.linkerNeedsConsonant && (base < 0 || conjunctClass(cluster[base]) !== 'Consonant')) return false;
  return cluster.slice(base + 1).some((scalar) => conjunctClass(scalar) === 'Linker');
}

function joinsPictograph(cluster: number[], unicode: Unicode): boolean {
  const joiner = cluster.length - 1;
  const base = cluster.findLast((scalar, index) => index < joiner && unicode.breakClass(scalar) !== 'Extend');
  return base !== undefined && unicode.isPictographic(base);
}
