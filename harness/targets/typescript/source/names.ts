import {
  BOUND,
  CLASSES,
  FUNCTION_DECLARATIONS,
  FUNCTIONS,
  field,
  findAll,
  isAny,
  type Node,
} from './syntax.ts';

const NAMED = [
  ...FUNCTION_DECLARATIONS,
  ...CLASSES,
  'enum_declaration',
  'internal_module',
  'variable_declarator',
];

/** The names that a file declares or imports outside its functions. */
export function declaredNames(file: Node): Set<string> {
  const patterns = findAll(file, [...NAMED, 'import_clause', 'import_require_clause'])
    .filter((node) => !node.ancestors().some((outer) => isAny(outer, FUNCTIONS)))
    .flatMap((node) => (isAny(node, NAMED) ? (field(node, 'name') ?? []) : node));
  const isRenamed = (name: Node) => (field(name.parent(), 'alias') ?? name).id() !== name.id();
  const names = patterns.flatMap((pattern) => findAll(pattern, BOUND)).filter((name) => !isRenamed(name));
  return new Set(names.map((name) => name.text()));
}

/** The names that an expression uses and does not itself bind. */
export function freeNames(expression: Node): string[] {
  const textsOf = (nodes: Node[]) => nodes.map((node) => node.text());
  const patterns = findAll(expression, [
    ...FUNCTIONS,
    'variable_declarator',
    'catch_clause',
    'for_in_statement',
  ]).flatMap((node) =>
    ['name', 'parameter', 'parameters', 'left'].flatMap((name) => field(node, name) ?? []),
  );
  const bound = new Set(textsOf(patterns.flatMap((pattern) => findAll(pattern, BOUND))));
  const used = textsOf(findAll(expression, ['identifier', 'shorthand_property_identifier']));
  return [...new Set(used)].filter((name) => !bound.has(name));
}
