import {
  type Declaration,
  hasModifier,
  isMarkedPrivate,
  isPrivate,
  isStored,
  typeName,
} from '../syntax/outline.ts';
import { fitsLabel, requiredParametersOf } from '../syntax/parameters.ts';
import { wordsIn } from '../syntax/references.ts';
import { FRAMEWORK_TYPE, IMPLICIT, IMPLICIT_OPERATORS, PLAIN_SUPERTYPE, WITNESS } from './implicit.ts';
import type { Reach, Use } from './reach.ts';
import { inheritanceOf, namesIn } from './types.ts';
import { cannotBeCalled, needsInitialisers } from './values.ts';

type Rule = (declaration: Declaration, reach: Reach, owner?: string) => boolean;

/** Whether the code that is kept so far could run this declaration, or bind to it. */
export function isNeeded(declaration: Declaration, reach: Reach): boolean {
  const { parent, kind } = declaration;
  const owner = parent && typeName(parent);
  if (parent?.kind === 'type' && !reach.kept.has(parent)) return false;
  if (parent?.kind === 'extension' && !reach.isLive(typeName(parent)))
    return isInherited(declaration, reach, owner);
  const isWanted = RULES[kind](declaration, reach, owner) || isWitness(declaration, reach, owner);
  return isWanted && !cannotBeCalled(declaration, reach);
}

const isNamed: Rule = (declaration, reach, owner) =>
  declaration.names.some(
    (name) =>
      IMPLICIT.test(name) ||
      [...reach.usesOf(name), ...reach.usesOf(`_${name}`)].some((use) =>
        couldMean(use, declaration, reach, owner),
      ),
  );

/** What a team adds to `View` is a member of all its views, and there it hides a global such as `min`. */
const isInherited: Rule = ({ names }, { types, absent, usesOf }, owner = '') =>
  absent.has(owner) &&
  names.flatMap(usesOf).some(({ name, from, followsDot }) => {
    if (followsDot || !from?.parent) return false;
    const heir = typeName(from.parent);
    // Which of a framework's classes inherit from which is not known here.
    const mayInherit = (above: string) =>
      above === owner || [above, owner].every((type) => FRAMEWORK_TYPE.test(type));
    return (
      types.supertypesOf(heir).some(mayInherit) &&
      !types.membersOf(heir).some((member) => member.names.includes(name))
    );
  });

/** Initialisers and subscripts go by their labels alone. */
const isLabelled: Rule = (declaration, reach) => {
  const label = requiredParametersOf(declaration)[0]?.label ?? '_';
  return (
    /^(_|dynamicMember|\w+Literal|stringInterpolation)$/.test(label) ||
    new RegExp(`${label}\`?\\s*:`).test(reach.text)
  );
};

const RULES: Record<Declaration['kind'], Rule> = {
  type: isNamed,
  alias: isNamed,
  function: (declaration, reach, owner) =>
    isNamed(declaration, reach, owner) ||
    hasModifier(declaration, /@_(dynamicReplacement|cdecl|silgen_name)/),
  variable: (declaration, reach, owner) =>
    isNamed(declaration, reach, owner) ||
    // Equality, hashing and reflection read every field.
    (owner !== undefined &&
      reach.handled.has(owner) &&
      isStored(declaration) &&
      !hasModifier(declaration, /\b(static|lazy)\b/)),
  init: (declaration, reach, owner = '') =>
    reach.types.isOwn(owner)
      ? reach.handled.has(owner) || needsInitialisers(owner, reach)
      : isLabelled(declaration, reach),
  subscript: (declaration, reach, owner = '') =>
    isLabelled(declaration, reach) || (reach.types.isOwn(owner) && reach.handled.has(owner)),
  operator: (declaration, reach, owner = '') =>
    IMPLICIT_OPERATORS.includes(declaration.names[0]) ||
    reach.text.includes(declaration.names[0]) ||
    [owner, ...requiredParametersOf(declaration).map(({ type }) => type)].some((type) =>
      reach.handled.has(type),
    ),
  extension: (declaration, reach) =>
    reach.isLive(typeName(declaration)) &&
    inheritanceOf(declaration)
      .flatMap(namesIn)
      .some((name) => reach.keepsSupertype(typeName(declaration), name)),
  // A script's statements may set up what its functions read.
  statement: ({ unit, node, parent }, reach) => {
    const words = new Set(wordsIn(node.text()));
    const isSetUp = (kept: Declaration) =>
      kept.unit === unit || (isStored(kept) && kept.names.some((name) => words.has(name)));
    return !parent && [...reach.kept].some((kept) => kept.kind !== 'structure' && isSetUp(kept));
  },
  macro: (_, reach, owner) => owner !== undefined && reach.hasValues(owner),
  case: () => true,
  structure: () => true,
  import: () => false,
};

function couldMean(
  { from, followsDot, base, label }: Use,
  declaration: Declaration,
  reach: Reach,
  owner?: string,
): boolean {
  const { kind, unit, parent } = declaration;
  // A member of a private type may still be called through a protocol.
  if (
    from &&
    from.unit !== unit &&
    (isMarkedPrivate(declaration) || (parent?.kind === 'extension' && isMarkedPrivate(parent)))
  )
    return false;
  if (kind === 'type' || kind === 'alias') return true;
  if (kind === 'function' && !fitsLabel(declaration, label)) return false;
  if (!from) return true;
  if (!followsDot) return owner === undefined || isInScope(owner, from, reach);
  // `text.count` is no global, nor a member of a type that has no values.
  if (owner === undefined) return false;
  const { types } = reach;
  const isThroughType = types.named(base ?? '').some((type) => type === owner || types.inherits(type, owner));
  return reach.hasValues(owner) || isThroughType;
}

/** Whether this declaration could use the type's members by their bare names. */
function isInScope(type: string, { parent }: Declaration, { types }: Reach): boolean {
  const path = parent ? typeName(parent).split('.') : [];
  const isOpen = (name: string) => !types.isOwn(name) || types.is('protocol', name);
  return path
    .map((_, index) => path.slice(0, index + 1).join('.'))
    .some(
      (scope) =>
        scope === type ||
        isOpen(scope) ||
        !types.isOwn(type) ||
        types.inherits(scope, type) ||
        types.inherits(type, scope),
    );
}

/** Whether a protocol or a superclass that is not the team's could call it. */
const isWitness: Rule = (declaration, reach, owner) => {
  const { names, parent } = declaration;
  if (!parent || owner === undefined || !reach.handled.has(owner)) return false;
  const { types } = reach;
  const foreign = (supertypes: string[]) =>
    supertypes.filter((name) => types.named(name).length === 0 && !reach.absent.has(name));
  const supertypes = foreign(types.supertypesOf(owner));
  if (names.some((name) => WITNESS.test(name))) return supertypes.length > 0 || types.is('protocol', owner);
  return (
    supertypes.some((name) => !PLAIN_SUPERTYPE.test(name)) && !(isPrivate(declaration) && !isPrivate(parent))
  );
};
