import type { SgNode } from '@ast-grep/napi';
import { locationIn, type Unit } from '../project.ts';
import { type Branch, blanked } from './directives.ts';
import { childrenOfKind, descendantsOfKind, nameOf, parseFile } from './parse.ts';

const KINDS = {
  class_declaration: 'type',
  protocol_declaration: 'type',
  function_declaration: 'function',
  protocol_function_declaration: 'function',
  property_declaration: 'variable',
  protocol_property_declaration: 'variable',
  typealias_declaration: 'alias',
  macro_declaration: 'alias',
  init_declaration: 'init',
  deinit_declaration: 'init',
  subscript_declaration: 'subscript',
  import_declaration: 'import',
  macro_invocation: 'macro',
  enum_entry: 'case',
  associatedtype_declaration: 'structure',
  operator_declaration: 'structure',
  precedence_group_declaration: 'structure',
} as const;

/** Something at the top of a file or directly in a type. */
export interface Declaration {
  kind: (typeof KINDS)[keyof typeof KINDS] | 'extension' | 'operator' | 'statement';
  /** For an extension, the full name of its type. */
  names: string[];
  unit: Unit;
  node: SgNode;
  parent?: Declaration;
  /** The braces of a type or an extension. */
  body?: SgNode;
  members: Declaration[];
}

/** The top-level declarations of these files, but for those in branches that are not compiled. */
export async function outlineOf(units: Unit[], skipped: Branch[]): Promise<Declaration[]> {
  const files = units.map(async (unit) => {
    const compiled = blanked(
      unit.source,
      skipped.filter((branch) => branch.unit === unit),
    );
    return declarationsIn(await parseFile(compiled), unit);
  });
  return (await Promise.all(files)).flat();
}

export const withMembers = (declarations: Declaration[]): Declaration[] =>
  declarations.flatMap((declaration) => [declaration, ...withMembers(declaration.members)]);

/** The full name of a type or of an extension's type: `Outer.Inner`. */
export const typeName = ({ parent, names }: Declaration): string =>
  parent ? `${typeName(parent)}.${names[0]}` : names[0];

export const locationOf = ({ unit, node }: Declaration) =>
  locationIn(unit, (node.field('name') ?? node).range().start.line + 1);

export const hasModifier = ({ node }: Declaration, pattern: RegExp) =>
  node
    .children()
    .some((child) => /^(modifiers|class)$/.test(child.kind() as string) && pattern.test(child.text()));

export const isStatic = (declaration: Declaration) => hasModifier(declaration, /\b(static|class)\b/);

/** A variable that holds a value, where a computed one holds code. */
export const isStored = ({ kind, node }: Declaration) =>
  kind === 'variable' &&
  childrenOfKind(node, 'computed_property', 'protocol_property_requirements').length === 0;

export const isMarkedPrivate = (declaration: Declaration) =>
  hasModifier(declaration, /\b(file)?private\b(?!\()/);

/** Whether other files cannot see it. */
export const isPrivate = (declaration: Declaration): boolean =>
  isMarkedPrivate(declaration) || (declaration.parent !== undefined && isPrivate(declaration.parent));

function declarationsIn(scope: SgNode, unit: Unit, parent?: Declaration): Declaration[] {
  return scope
    .children()
    .filter((node) => node.isNamed() && !/comment|shebang|directive/.test(node.kind() as string))
    .map((node) => {
      const declaration: Declaration = { ...identify(node), unit, node, parent, members: [] };
      if (declaration.kind === 'type' || declaration.kind === 'extension') {
        declaration.body = node.field('body') ?? undefined;
        if (declaration.body) declaration.members = declarationsIn(declaration.body, unit, declaration);
      }
      return declaration;
    });
}

function identify(node: SgNode): Pick<Declaration, 'kind' | 'names'> {
  const kind = KINDS[node.kind() as keyof typeof KINDS] ?? 'statement';
  if (kind === 'variable') {
    const patterns = childrenOfKind(node, 'pattern');
    return {
      kind,
      names: patterns.flatMap((part) => descendantsOfKind(part, 'simple_identifier')).map(nameOf),
    };
  }
  if (kind === 'import') return { kind, names: [childrenOfKind(node, 'identifier')[0].text().split('.')[0]] };
  if (kind === 'case') return { kind, names: childrenOfKind(node, 'simple_identifier').map(nameOf) };
  if (kind === 'init') return { kind, names: ['init'] };
  if (kind !== 'type' && kind !== 'function' && kind !== 'alias') return { kind, names: [] };
  const name = nameOf(node.field('name') ?? childrenOfKind(node, 'simple_identifier')[0] ?? node);
  if (node.field('declaration_kind')?.text() === 'extension') {
    return { kind: 'extension', names: [name.replace(/<.*>/s, '')] };
  }
  return { kind: kind === 'function' && !/^[\p{L}_]/u.test(name) ? 'operator' : kind, names: [name] };
}
