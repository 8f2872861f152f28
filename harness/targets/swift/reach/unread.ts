/** The grammar is not the compiler's. Where it loses its way, a declaration could be dropped unseen. */
import type { Unit } from '../project.ts';
import { type Declaration, withMembers } from '../syntax/outline.ts';
import { isGarbled } from '../syntax/parse.ts';
import type { Reach } from './reach.ts';

export const DECLARATION =
  /^([ \t]*)(?:[@\w()]+ +)*?(func|var|let|typealias|struct|class|enum|actor|protocol|extension|subscript|init)\b *`?([\w.]+|[^\s\w(`]*)/gm;

/** The files whose outline cannot be trusted. An error that stays within one body does no harm. */
export function unreadUnits(outline: Declaration[]): Unit[] {
  const suspects = withMembers(outline.filter(({ node }) => isGarbled(node)));
  return [...new Set(suspects.filter(hidesDeclarations).map(({ unit }) => unit))];
}

function hidesDeclarations({ node, body }: Declaration): boolean {
  if (node.kind() === 'ERROR') return true;
  if (body) return node.children().some((child) => child.id() !== body.id() && isGarbled(child));
  const later = node.text().replace(/^[^{]*/, '');
  const { column } = node.range().start;
  return isGarbled(node) && [...later.matchAll(DECLARATION)].some(([, indent]) => indent.length <= column);
}

/** Judged from its text alone. */
export function mayHoldNeeded(unit: Unit, reach: Reach): boolean {
  if ([...reach.kept].some((kept) => kept.unit === unit)) return true;
  let isInLiveType = false;
  return [...unit.source.matchAll(DECLARATION)].some(([, indent, keyword, name]) => {
    if (indent === '') isInLiveType = keyword === 'extension' && reach.isLive(name);
    const isWanted = !/^\w/.test(name) || (keyword !== 'extension' && reach.usesOf(name).length > 0);
    return isWanted && (indent === '' || isInLiveType);
  });
}
