import {
  CLASSES,
  FUNCTION_DECLARATIONS,
  FUNCTIONS,
  field,
  findAll,
  isAny,
  kindOf,
  type Node,
} from './syntax.ts';

/** A named function in a team's file. */
export interface Declared {
  name: string;
  line: number;
  /** How the top of the file refers to it, such as `new Matcher().score`. Absent if it cannot. */
  callee?: string;
  parameters: Parameter[];
  looksLikeDistance: boolean;
}

export interface Parameter {
  name: string;
  type: string;
  isOptional: boolean;
}

const DISTANCE_NAME = /leven|damerau|wagner|dist(ance)?(within)?$|edits?$|^#?(lev|osa)$/i;
const HOLDERS = ['variable_declarator', 'public_field_definition', 'pair'];
const WRAPPERS = [
  'as_expression',
  'satisfies_expression',
  'parenthesized_expression',
  'arguments',
  'call_expression',
];
const LOOPS = ['for_statement', 'for_in_statement', 'while_statement'];

export function declaredFunctions(file: Node): Declared[] {
  return findAll(file, FUNCTIONS).flatMap((node) => {
    const holder = isAny(node, [...FUNCTION_DECLARATIONS, 'method_definition']) ? node : holderOf(node);
    const name = holder && nameOf(holder);
    if (!holder || !name || name === 'constructor') return [];
    const parameters = parametersOf(node);
    const takesTexts =
      parameters.length > 1 && parameters.slice(0, 2).every(({ type }) => /^$|string|\[]|</.test(type));
    const hasTable = findAll(node, LOOPS).length > 1 && /\bmin\(/.test(node.text());
    return {
      name,
      line: (field(holder, 'name') ?? holder).range().start.line + 1,
      callee: pathOf(holder, file),
      parameters,
      looksLikeDistance: takesTexts && (DISTANCE_NAME.test(name) || hasTable),
    };
  });
}

/** The variable, field or key that a value is given to, perhaps through a cast or a call such as `memoize`. */
function holderOf(value: Node): Node | undefined {
  const outer = value.ancestors().find((node) => !isAny(node, WRAPPERS));
  return isAny(outer, HOLDERS) ? outer : undefined;
}

function nameOf(holder: Node): string | undefined {
  const name = (field(holder, 'name') ?? field(holder, 'key'))?.text();
  return name && /^#?[\p{ID_Continue}$]+$/u.test(name) ? name : undefined;
}

function pathOf(holder: Node | undefined, file: Node): string | undefined {
  if (!holder || holder.ancestors().some((outer) => isAny(outer, FUNCTIONS))) return undefined;
  const name = nameOf(holder);
  const owner = holder.ancestors().find((outer) => isAny(outer, [...CLASSES, 'object', 'internal_module']));
  if (!owner || !name) return name;
  if (kindOf(owner) === 'internal_module' && !isExported(holder)) return undefined;
  const path = pathOf(holderOf(owner) ?? owner, file);
  const isOfInstance = isAny(owner, CLASSES) && !holder.children().some((word) => word.text() === 'static');
  return path && `${isOfInstance ? instanceOf(owner, path, holder, file) : path}.${name}`;
}

function isExported(holder: Node): boolean {
  return [holder.parent(), holder.parent()?.parent()].some((outer) => isAny(outer, ['export_statement']));
}

/** An instance that the file has made, or a new one, or else the prototype for a method that needs none. */
function instanceOf(owner: Node, path: string, member: Node, file: Node): string {
  const made = findAll(file, ['new_expression'])
    .filter((node) => field(node, 'constructor')?.text() === path)
    .flatMap((node) => pathOf(isAny(node.parent(), HOLDERS) ? holderOf(node) : undefined, file) ?? []);
  if (made.length > 0) return made[0];
  const initializer = findAll(owner, ['method_definition']).find(
    (method) => nameOf(method) === 'constructor',
  );
  const needsArguments = initializer && parametersOf(initializer).some(({ isOptional }) => !isOptional);
  const isOnPrototype = kindOf(member) === 'method_definition' && !nameOf(member)?.startsWith('#');
  return needsArguments && isOnPrototype ? `${path}.prototype` : `new ${path}()`;
}

function parametersOf(node: Node): Parameter[] {
  const lone = field(node, 'parameter');
  if (lone) return [{ name: lone.text(), type: '', isOptional: false }];
  return (field(node, 'parameters')?.children() ?? [])
    .filter((child) => isAny(child, ['required_parameter', 'optional_parameter']))
    .map((parameter) => ({
      name: field(parameter, 'pattern')?.text() ?? '',
      type: field(parameter, 'type')?.text().replace(/^:\s*/, '') ?? '',
      isOptional: kindOf(parameter) === 'optional_parameter' || field(parameter, 'value') !== undefined,
    }));
}
