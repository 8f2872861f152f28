import { type Call, SHAPES, type Shape } from '../../../operations/call.ts';
import { describeLocation } from '../../../problem.ts';
import { type Declaration, isPrivate, locationOf, typeName } from '../syntax/outline.ts';
import { fitsLabel, parametersOf, requiredParametersOf } from '../syntax/parameters.ts';
import { parseExpression } from '../syntax/parse.ts';
import { referencesIn } from '../syntax/references.ts';
import { DEFAULT_CALL, type Placed } from './glue.ts';
import { type Declared, refusal } from './refusal.ts';

/** A call, and one place from which to try it. */
export interface Binding extends Placed {
  /** The team's function. A call may also name none, as `a.count` does. */
  callee?: Declaration;
}

/** Finds the function that a call names, and the places to call it from, the likeliest first. */
export function bindingsOf(call: Call, code: Declared): Binding[] {
  if (call.expression === undefined) return [defaultBinding(call, code)];
  const { expression } = call;
  const { callees, isUnqualified } = calleesOf(expression, call.shape, code.own);
  const hidden = callees.filter(isPrivate);
  const ambiguity = (cure: string) => {
    const places = callees.map((callee) => describeLocation(locationOf(callee))).join(', ');
    return refusal(`${expression} could mean any of ${places}. ${cure}`, { ...call, expression }, code);
  };
  if (isUnqualified && new Set(callees.map(({ parent }) => parent && typeName(parent))).size > 1)
    throw ambiguity('Name its type.');
  if (hidden.length === callees.length && new Set(hidden.map(({ unit }) => unit)).size > 1)
    throw ambiguity('Give only the files that it needs.');
  const open = callees.filter((callee) => !hidden.includes(callee));
  // What the rest of the app would call comes first, so that a private namesake cannot stand in for it.
  const outside = open.slice(0, 1).map((callee) => ({ callee }));
  const inside = [...hidden.slice(0, 1), ...open.slice(0, 1)].flatMap((callee) =>
    scopesAround(callee).map((scope) => ({ callee, file: callee.unit.name, scope })),
  );
  const sites = callees.length > 0 ? [...outside, ...inside] : [{ file: code.project.checked[0].name }];
  return sites.map((site) => ({ ...call, expression, ...site }));
}

/** The team's one global `distance`. From a file with no imports, no dependency's can be taken for it. */
function defaultBinding(call: Call, code: Declared): Binding {
  const { own, project } = code;
  const callees = own.filter(
    (declaration) =>
      !declaration.parent && declaration.names.includes('distance') && takesTwoTexts(declaration),
  );
  const [callee] = bestFirst(callees);
  const viewpoints = new Set(callees.map((callee) => isPrivate(callee) && callee.unit));
  if (viewpoints.size === 1) {
    const site = isPrivate(callee) && {
      file: callee.unit.name,
      qualifier: project.manifest && project.module,
    };
    return { ...call, expression: DEFAULT_CALL, callee, ...site };
  }
  const reason = callee
    ? `There are ${callees.length} functions that ${DEFAULT_CALL} could mean. Say which with --call, or give only its file.`
    : `There is no global ${DEFAULT_CALL} of your own here. Say how to call your code with --call, in Swift over the Strings a and b.`;
  throw refusal(reason, { ...call, expression: DEFAULT_CALL }, code);
}

function takesTwoTexts(declaration: Declaration): boolean {
  if (declaration.kind !== 'function') return declaration.kind === 'variable';
  const given = parametersOf(declaration).slice(0, 2);
  return (
    given.length === 2 &&
    given.every(
      ({ label, type }) => label === '_' && !/^(\[|Array|Unsafe|inout|Int\b|Double\b)/.test(type),
    ) &&
    requiredParametersOf(declaration).every(({ name }) => given.some((parameter) => parameter.name === name))
  );
}

/** Of the team's functions that it names, those of the outermost call. */
function calleesOf(expression: string, shape: Shape, own: Declaration[]) {
  const references = referencesIn(parseExpression(expression), expression, [...SHAPES[shape]]);
  const depthAt = (name: string) => {
    const before = expression.slice(0, expression.search(new RegExp(`\\b${name.replaceAll('$', '')}\\b`)));
    return before.split(/[({]/).length - before.split(/[)}]/).length;
  };
  const named = references.toReversed().sort((one, other) => depthAt(one.name) - depthAt(other.name));
  for (const kind of ['function', 'variable']) {
    for (const { name, label, followsDot } of named) {
      const namesakes = own.filter(
        (declaration) =>
          declaration.kind === kind && declaration.names.includes(name) && fitsLabel(declaration, label),
      );
      const placed = namesakes.filter(({ parent }) => followsDot === (parent !== undefined));
      const owned = placed.filter(({ parent }) => references.some(({ name }) => name === parent?.names[0]));
      const unqualified = followsDot || (kind === 'variable' && !label) ? [] : namesakes;
      const found = [
        owned,
        placed.filter(({ parent }) => kind === 'function' || parent?.kind !== 'type'),
        unqualified,
      ];
      const callees = found.find(({ length }) => length > 0);
      if (callees) return { callees: bestFirst(callees), isUnqualified: callees === unqualified };
    }
  }
  return { callees: [], isUnqualified: false };
}

/** Among overloads, the compiler prefers plain Strings to generics, and a requirement has no body. */
function bestFirst(callees: Declaration[]): Declaration[] {
  const rank = (callee: Declaration) =>
    Number(callee.node.kind() === 'protocol_function_declaration') * 100 +
    requiredParametersOf(callee).filter(({ type }) => type !== 'String').length;
  return callees.toSorted((one, other) => rank(one) - rank(other));
}

/** Its type, the types around that, and last the file. */
const scopesAround = ({ parent }: Declaration): (string | undefined)[] =>
  parent ? [typeName(parent), ...scopesAround(parent)] : [undefined];
