import { BOUND, FUNCTIONS, field, findAll, isAny, kindOf, type Node } from '../source/syntax.ts';

/** What a bundle's top level has, by the name that brings it into use. A member's name starts with a dot. */
export type Definitions = Map<string, Node[]>;

const MEMBERS = ['method_definition', 'public_field_definition', 'pair'];

/** How the bundler names its own functions. */
const HELPER = /^__/;

/** Adds the statements of a file or a block. The bundler has made the names at its own top level unique. */
export function define(scope: Node, definitions: Definitions): void {
  for (const statement of scope.children()) {
    const isVariables = isAny(statement, ['variable_declaration', 'lexical_declaration']);
    for (const node of isVariables ? statement.children() : [statement]) {
      const wrapped = wrappedModule(node);
      if (wrapped) define(wrapped, definitions);
      else
        for (const name of namesOf(node).filter((name) => !HELPER.test(name))) add(definitions, name, node);
    }
  }
}

export function add(definitions: Definitions, name: string, node: Node): void {
  const nodes = definitions.get(name) ?? [];
  nodes.push(node);
  definitions.set(name, nodes);
}

/** The name under which a function in a class or an object waits to be used. */
export function methodName(node: Node): string | undefined {
  if (!isAny(node, MEMBERS)) return undefined;
  const key = field(node, 'name') ?? field(node, 'key');
  const isFunction = isAny(node, FUNCTIONS) || isAny(unnamed(field(node, 'value')), FUNCTIONS);
  const isPlain = isAny(key, ['property_identifier', 'private_property_identifier']);
  return isFunction && isPlain && key?.text() !== 'constructor' ? `.${key?.text()}` : undefined;
}

/** Looks through the call with which the bundler keeps a function's name. */
export function unnamed(node: Node | undefined): Node | undefined {
  const isNaming = /^__name\d*$/.test(field(node, 'function')?.text() ?? '');
  return isNaming ? (field(node, 'arguments')?.child(1) ?? undefined) : node;
}

/** The body of a CommonJS module, or of one that is loaded late. */
function wrappedModule(node: Node): Node | undefined {
  const call = field(node, 'value');
  if (!call || !/^__(commonJS|esm)$/.test(field(call, 'function')?.text() ?? '')) return undefined;
  return findAll(call, ['statement_block'])[0];
}

/** What a statement declares, or else what it may fill in, as `table.set(…)` and `exports.f = …` do. */
function namesOf(node: Node): string[] {
  const declared = field(node, 'name');
  if (declared) {
    // Inside itself, a class goes by a name of its own.
    const inner = field(field(node, 'value'), 'name') ?? [];
    return [findAll(declared, BOUND), inner].flat().map((name) => name.text());
  }
  if (kindOf(node) === 'comment') return [];
  const changed = findAll(node, ['assignment_expression', 'call_expression'])
    .filter((each) => !each.ancestors().some((outer) => isAny(outer, FUNCTIONS) && isWithin(outer, node)))
    .map((each) => field(each, 'left') ?? field(field(each, 'function'), 'object'));
  const names = changed.flatMap((target) => {
    const path = target?.text() ?? '';
    const isMethod = /^(module\d*\.)?exports\d*\.|\.prototype\./.test(path);
    return (isMethod ? /\.[\w$]+$/ : /^[\w$]+/).exec(path)?.[0] ?? [];
  });
  return [...new Set(names)];
}

const isWithin = (inner: Node, outer: Node) => inner.range().start.index >= outer.range().start.index;
