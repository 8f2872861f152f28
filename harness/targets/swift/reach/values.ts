/** Which of a team's types have values. One that has none needs no fields, initialisers or conformances. */
import { type Declaration, isStatic, isStored, typeName } from '../syntax/outline.ts';
import { requiredParametersOf } from '../syntax/parameters.ts';
import { wordsIn } from '../syntax/references.ts';
import { FRAMEWORK_TYPE } from './implicit.ts';
import type { Reach, Use } from './reach.ts';
import { simpleName } from './types.ts';

export function isHandled(type: string, reach: Reach): boolean {
  const { types } = reach;
  const above = types.supertypesOf(type).flatMap(types.named);
  const made = reach.usesOf(simpleName(type)).filter(({ use }) => use !== 'qualifier');
  const escapes = ({ name, use, from }: Use) =>
    (use !== 'qualifier' || name === 'super') &&
    from?.parent &&
    [type, ...above].includes(typeName(from.parent));
  return (
    types.membersOf(type).some(({ kind }) => kind === 'case') ||
    made.some((use) => !makesReceiver(use, type, reach)) ||
    (made.length > 0 && above.some((other) => types.is('class', other))) ||
    ['self', 'Self', 'super'].flatMap(reach.usesOf).some(escapes)
  );
}

/** `Model()` or `Model.shared` in a call, for the sake of one method. That value goes nowhere else. */
function makesReceiver({ from, use }: Use, type: string, reach: Reach): boolean {
  const hasCallee = reach.callees.some(({ parent }) => parent && typeName(parent) === type);
  if (!hasCallee || !from) return hasCallee && use === 'call';
  const isSingleton = from.parent && typeName(from.parent) === type && isStored(from) && isStatic(from);
  return Boolean(isSingleton) && from.names.flatMap(reach.usesOf).every((use) => !use.from);
}

/** A receiver's initialisers all stay if they are given arguments, or could set anything that is read. */
export function needsInitialisers(type: string, reach: Reach): boolean {
  const made = reach.usesOf(simpleName(type)).filter(({ use }) => use !== 'qualifier');
  if (made.length === 0) return false;
  const implied = reach.usesOf('init').filter(({ from }) => made.some((use) => use.from === from));
  if ([...made, ...implied].some(({ label }) => label)) return true;
  const state = [...reach.kept].filter(
    (kept) => isStored(kept) && !isConstant(kept) && !made.some(({ from }) => from === kept),
  );
  if (state.length === 0) return false;
  const touched = reach.wordsRunBy(reach.types.membersOf(type).filter(({ kind }) => kind === 'init'));
  return state.some(({ names }) => names.some((name) => touched.has(name)));
}

/** A `let` with a number, a text or a Boolean, which nothing can change. */
const isConstant = ({ node }: Declaration) =>
  /\blet [^=,]+=\s*(-?\d[\w.]*|"[^"\n]*"|true|false)$/.test(node.text());

/** Whether it takes an argument of a type that kept code can have no value of. */
export function cannotBeCalled(declaration: Declaration, reach: Reach): boolean {
  return requiredParametersOf(declaration).some((parameter) => {
    const written = parameter.type.replace(/^inout\s+|<.*>$/gs, '');
    const name = written === 'Self' && declaration.parent ? typeName(declaration.parent) : written;
    const own = /^[\w.]+$/.test(name) ? reach.types.named(name) : [];
    if (own.length > 0) return own.every((type) => !couldBeMade(type, reach)) && !isStandard(name);
    return wordsIn(name).some((word) => reach.absent.has(word) && FRAMEWORK_TYPE.test(word));
  });
}

/** A literal, `.init()` or `.member` makes a value without naming its type. */
function couldBeMade(type: string, reach: Reach): boolean {
  const { types } = reach;
  const isImplied = (member: Declaration) =>
    member.names.flatMap(reach.usesOf).some(({ followsDot }) => followsDot) &&
    (member.kind === 'case' || isStatic(member));
  return (
    reach.handled.has(type) ||
    types.is('protocol', type) ||
    types.supertypesOf(type).some((name) => /^ExpressibleBy|^OptionSet$/.test(name)) ||
    reach.usesOf('init').length > 0 ||
    types.membersOf(type).some(isImplied)
  );
}

/** A type of the team's may share its name with one of these, which need no naming to have values. */
const isStandard = (name: string) =>
  /^(Character|String|Substring|Array|ArraySlice|Set|Dictionary|Range|Index|Element|Scalar|Bool|Double|U?Int\d*)$/.test(
    simpleName(name),
  );
