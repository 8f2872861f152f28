/** The code that an app may ship, but that `#if` keeps out of the program that is checked. */
import type { Location } from '../../problem.ts';
import { mayShip, testsPlatform } from './platform.ts';
import { locationIn } from './project.ts';
import { IMPORT } from './reach/copy.ts';
import { FRAMEWORK_TYPE } from './reach/implicit.ts';
import type { Reach } from './reach/reach.ts';
import { DECLARATION } from './reach/unread.ts';
import type { Reading } from './reading.ts';
import { type Branch, branchesOf, DIRECTIVE, lineAt } from './syntax/directives.ts';

export interface Uncompiled {
  /** The line of its directive. */
  location: Required<Location>;
  condition: string;
  /** It is inside reached code, or declares something that reached code could bind to. */
  couldChangeAnswers: boolean;
}

/** Those that could change an answer, and any other in a file with code that is reached. */
export function uncompiledBranches({ skipped, library }: Reading, reach: Reach): Uncompiled[] {
  const reached = unitsOf(reach);
  return skipped.flatMap((branch) => {
    const { unit, start, end, condition = '#else' } = branch;
    const code = unit.source.slice(start, end).replace(IMPORT, '');
    if (!mayShip(branch) || code.trim() === '' || library.includes(unit)) return [];
    const couldChangeAnswers = isInReachedCode(branch, reach) || couldBeBoundTo(code, reach);
    if (!couldChangeAnswers && !reached.has(unit)) return [];
    return { location: locationIn(unit, lineAt(unit.source, start)), condition, couldChangeAnswers };
  });
}

/** The files with reached code that test the platform, where it is not known which branch is compiled. */
export function filesWithUnreadBranches({ unjudged, library }: Reading, reach: Reach): string[] {
  return [...unitsOf(reach)]
    .filter((unit) => !library.includes(unit))
    .filter((unit) =>
      branchesOf(unit).length === 0
        ? testsPlatform(unit.source.match(DIRECTIVE)?.join() ?? '')
        : unjudged.some((branch) => branch.unit === unit && testsPlatform(branch.condition ?? '')),
    )
    .map(({ path }) => path)
    .sort();
}

const unitsOf = ({ kept }: Reach) => new Set([...kept].map(({ unit }) => unit));

const isInReachedCode = (branch: Branch, { kept }: Reach) =>
  [...kept].some(({ unit, body, node }) => {
    const { start, end } = node.range();
    return !body && unit === branch.unit && start.index < branch.start && branch.start < end.index;
  });

/** Judged from its text alone, so it errs towards yes. */
function couldBeBoundTo(code: string, reach: Reach): boolean {
  const extendsOthers = [...code.matchAll(/\bextension\s+([\w.]+)/g)].some(
    ([, type]) => !FRAMEWORK_TYPE.test(type) && reach.isLive(type),
  );
  return [...code.replace(/[{;]/g, '\n').matchAll(DECLARATION)].some(([, , keyword, name]) => {
    if (keyword === 'subscript' || keyword === 'init') return extendsOthers;
    if (keyword === 'extension' || name === '') return false;
    if (!/^\w/.test(name)) return reach.text.includes(name);
    // A local variable of some view is not the `count` of a String.
    const isValue = keyword === 'var' || keyword === 'let';
    return reach.usesOf(name).some(({ followsDot }) => !isValue || !followsDot || extendsOthers);
  });
}
