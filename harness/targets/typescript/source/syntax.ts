import { Lang, parse, type SgNode } from '@ast-grep/napi';

export type Node = SgNode;

/** `<T>x` is a cast only in a .ts file, and a tag in any other. */
export function parseSource(text: string, path = '.ts'): Node {
  return parse(/\.[cm]?ts$/.test(path) ? Lang.TypeScript : Lang.Tsx, text).root();
}

export const kindOf = (node: Node) => String(node.kind());

export const isAny = (node: Node | null | undefined, kinds: string[]) =>
  !!node && kinds.includes(kindOf(node));

export const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.field(name as never) ?? undefined;

/** The nodes of these kinds at or under a node, outermost first. */
export const findAll = (node: Node, kinds: string[]): Node[] =>
  node.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });

/** The names in a declaration or a pattern. */
export const BOUND = ['identifier', 'type_identifier', 'shorthand_property_identifier_pattern'];
export const CLASSES = ['class_declaration', 'abstract_class_declaration', 'class'];
export const FUNCTION_DECLARATIONS = ['function_declaration', 'generator_function_declaration'];
export const FUNCTIONS = [
  ...FUNCTION_DECLARATIONS,
  'function_expression',
  'generator_function',
  'arrow_function',
  'method_definition',
];
