import { commandLine } from '../../../command-line.ts';
import { describeLocation } from '../../../problem.ts';
import type { Project } from '../project.ts';
import { Types } from '../reach/types.ts';
import { type Declaration, isPrivate, isStatic, locationOf, typeName } from '../syntax/outline.ts';
import { type Parameter, requiredParametersOf, resultOf } from '../syntax/parameters.ts';
import { childrenOfKind } from '../syntax/parse.ts';

const MOST_PROPOSALS = 10;
const TELLING_NAME = /levens|damerau|edit_?dist|^(lev|osa|edits)$/i;
const LIKELY_NAME = /dist|diff|edit|typo/i;
const CUT_OFF_NAME = /max|limit|thresh|bound|cut|most|within|tolera|budget|cap|^k$/i;
const INTEGER = /^(Swift\.)?U?Int\d*\??$/;

/** How to make an argument of each type from a String. A generic parameter is looked up by its bounds. */
const CONVERSIONS: [RegExp, string][] = [
  [/^\[UInt16\]|UTF16\.CodeUnit|\[unichar\]/, 'Array(%.utf16)'],
  [/^\[UInt8\]/, 'Array(%.utf8)'],
  [/^\[Unicode\.?Scalar\]/, 'Array(%.unicodeScalars)'],
  [/^\[(Character|[A-Z]|Element)\]|^Array<Character>|RandomAccessCollection/, 'Array(%)'],
  [/^ArraySlice</, 'Array(%)[...]'],
  [/^Substring\b/, '%[...]'],
  [/^(Swift\.)?String\b|^Self$|StringProtocol|Collection|Sequence/, '%'],
];

/** The functions that look like an edit distance, the likeliest first: for each, a line with a command that checks it. */
export function proposals(declarations: Declaration[], { paths, host }: Project['given']): string[] {
  const types = new Types(declarations);
  const found = declarations
    .filter((declaration) => declaration.kind === 'function' && INTEGER.test(resultOf(declaration)))
    .filter((declaration) => scoreOf(declaration) > 0)
    .flatMap((declaration) => {
      const call = callOf(declaration, types);
      return call ? { declaration, call } : [];
    });
  return found
    .toSorted((one, other) => scoreOf(other.declaration) - scoreOf(one.declaration))
    .flatMap(({ declaration, call }) => {
      // A namesake would take a private function's call, unless its file is left out.
      const rivals = found.filter(
        (other) => other.call === call && other.declaration !== declaration && isPrivate(declaration),
      );
      if (
        rivals.some((rival) => rival.declaration.unit === declaration.unit && !isPrivate(rival.declaration))
      )
        return [];
      const sources = (rivals.length > 0 ? [declaration.unit.path] : paths).flatMap((path) => [
        '--swift',
        path,
      ]);
      const command = commandLine(['check', ...sources, ...(host ? ['--host', host] : []), '--call', call]);
      return `${describeLocation(locationOf(declaration))}: ${command}`;
    })
    .slice(0, MOST_PROPOSALS);
}

function scoreOf({ names: [name], node }: Declaration): number {
  const hasTable = /\bmin\b/.test(node.text()) && /\+ ?1\b/.test(node.text());
  return Number(TELLING_NAME.test(name)) * 2 + Number(hasTable) * 2 + Number(LIKELY_NAME.test(name));
}

/** A call that gives it `a`, `b`, and `max` if it wants a cut-off too. */
function callOf(declaration: Declaration, types: Types): string | undefined {
  const { parent, names } = declaration;
  if (declaration.node.kind() === 'protocol_function_declaration') return undefined;
  const texts = ['a', 'b'];
  const numbers = ['max'];
  const ownType = parent && types.partsOf(typeName(parent)).find(({ kind }) => kind === 'type');
  let receiver: string | undefined = '';
  if (ownType && types.is('protocol', typeName(ownType))) {
    if (!types.inherits('String', typeName(ownType))) return undefined;
    receiver = isStatic(declaration) ? 'String' : texts.shift();
  } else if (parent && isStatic(declaration)) receiver = spelled(ownType ?? parent);
  else if (ownType) receiver = instanceOf(ownType);
  else if (parent) receiver = converted(typeName(parent).replace(/^Array$/, '[Element]'), texts.shift());

  const given = requiredParametersOf(declaration).map((parameter) => {
    const isCutOff =
      parameter.type === 'Int' && [parameter.label, parameter.name].some((name) => CUT_OFF_NAME.test(name));
    const value = isCutOff ? numbers.shift() : converted(boundsOf(parameter, declaration), texts.shift());
    return value && (parameter.label === '_' ? value : `${parameter.label}: ${value}`);
  });
  if (texts.length > 0 || receiver === undefined || given.includes(undefined)) return undefined;
  return `${receiver && `${receiver}.`}${names[0]}(${given.join(', ')})`;
}

/** Its singleton if it has one. */
function instanceOf(type: Declaration): string {
  const shared = type.members.find((member) => member.names.includes('shared') && isStatic(member));
  return `${spelled(type)}${shared ? '.shared' : '()'}`;
}

/** A generic type needs arguments, and String meets the usual bounds. */
function spelled(type: Declaration): string {
  const parameters = childrenOfKind(type.node, 'type_parameters').flatMap((list) =>
    childrenOfKind(list, 'type_parameter'),
  );
  return typeName(type) + (parameters.length > 0 ? `<${parameters.map(() => 'String').join(', ')}>` : '');
}

function boundsOf({ type }: Parameter, { node }: Declaration): string {
  if (!/^\w+$/.test(type)) return type;
  const bound = new RegExp(`[<,]\\s*${type}\\s*:([^,>]+)|where\\s+${type}\\s*:([^,{]+)`);
  const [, inline, later] = bound.exec(node.text().split('{')[0]) ?? [];
  return inline ?? later ?? type;
}

const converted = (type: string, text?: string) =>
  text && CONVERSIONS.find(([pattern]) => pattern.test(type))?.[1].replace('%', text);
