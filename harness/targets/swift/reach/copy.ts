import type { Unit } from '../project.ts';
import type { Sources } from '../sources.ts';
import { blanked, type Stretch } from '../syntax/directives.ts';
import { type Declaration, typeName } from '../syntax/outline.ts';
import { childrenOfKind } from '../syntax/parse.ts';
import { INERT_ATTRIBUTE } from './implicit.ts';
import type { Reach } from './reach.ts';
import { inheritanceOf, namesIn } from './types.ts';

/** The files that hold anything that is reached, with the rest of each blanked out. */
export function reachedSources(
  units: Unit[],
  outline: Declaration[],
  reach: Reach,
  absentModules: string[],
): Sources {
  const holders = new Set([...[...reach.kept].map(({ unit }) => unit), ...reach.verbatim]);
  const copies = units
    .filter((unit) => holders.has(unit))
    .map((unit) => {
      const declarations = reach.verbatim.has(unit)
        ? []
        : outline.filter((declaration) => declaration.unit === unit);
      const text = blanked(
        unit.source,
        declarations.flatMap((declaration) => unneededIn(declaration, reach)),
      );
      return [unit.name, withoutImports(text, absentModules)];
    });
  return Object.fromEntries(copies);
}

export const IMPORT =
  /(?<=^|;)[ \t]*(?:@\w+(?:\(\w+\))?\s+|\w+ +)*?import +(?:(?:struct|class|enum|protocol|typealias|func|var|let) +)?(\w+)[\w.]*(?=[ \t]*(?:$|;|\/[/*]))/gm;

/** UIKit and its like bring Foundation with them, and that changes what some of String's methods do. */
const withoutImports = (source: string, modules: string[]) =>
  source.replace(IMPORT, (line, module) =>
    modules.includes(module) ? `import Foundation${line.replace(/[^\n]/g, '')}` : line,
  );

function unneededIn(declaration: Declaration, reach: Reach): Stretch[] {
  const { kind, node, unit, members } = declaration;
  if (kind === 'import') return [];
  const { start, end } = node.range();
  if (!reach.kept.has(declaration)) {
    const semicolon = /^[ \t]*;/.exec(unit.source.slice(end.index, end.index + 80))?.[0] ?? '';
    return [{ start: start.index, end: end.index + semicolon.length }];
  }
  return [
    ...inertAttributesOf(declaration, reach),
    ...unneededSupertypesOf(declaration, reach),
    ...members.flatMap((member) => unneededIn(member, reach)),
  ];
}

/** `@Published` stays where it exists, since kept code may subscribe to it. */
function inertAttributesOf({ node }: Declaration, { absent }: Reach): Stretch[] {
  const patterns = absent.has('Published') ? [INERT_ATTRIBUTE, /@Published\b/g] : [INERT_ATTRIBUTE];
  return childrenOfKind(node, 'modifiers', 'attribute').flatMap((modifiers) =>
    patterns
      .flatMap((pattern) => [...modifiers.text().matchAll(pattern)])
      .map(({ 0: attribute, index }) => {
        const start = modifiers.range().start.index + index;
        return { start, end: start + attribute.length };
      }),
  );
}

/** Each goes with the comma after it, or else with the comma or colon before it. */
function unneededSupertypesOf(declaration: Declaration, reach: Reach): Stretch[] {
  const supertypes = inheritanceOf(declaration);
  const stays = supertypes.map((supertype) =>
    namesIn(supertype).some((name) => reach.keepsSupertype(typeName(declaration), name)),
  );
  // From the colon or comma before each, so that an attribute such as `@unchecked` goes with its protocol.
  const marks = childrenOfKind(declaration.node, ':', ',', '&').map((mark) => mark.range().start.index);
  return supertypes.flatMap((supertype, index) => {
    const end = supertype.range().end.index;
    const mark = marks.findLast((position) => position < supertype.range().start.index) ?? end;
    const isFirstToStay = stays.indexOf(true) === index;
    if (stays[index]) return isFirstToStay && index > 0 ? { start: mark, end: mark + 1 } : [];
    return { start: index === 0 && stays.includes(true) ? mark + 1 : mark, end };
  });
}
