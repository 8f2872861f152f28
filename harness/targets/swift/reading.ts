import type { Call } from '../../operations/call.ts';
import { CannotCheck } from '../../problem.ts';
import { type Binding, bindingsOf } from './calls/bind.ts';
import { syntaxProblems } from './inquiries.ts';
import { judgeBranches } from './platform.ts';
import type { Project, Unit } from './project.ts';
import { isCurrent, libraryIn, standsFor } from './shipped.ts';
import type { Branch } from './syntax/directives.ts';
import { type Declaration, outlineOf, withMembers } from './syntax/outline.ts';
import { isGarbled } from './syntax/parse.ts';
import type { Toolchain } from './toolchain.ts';

/** What is known of a team's code before it is built. */
export interface Reading {
  project: Project;
  /** The `#if` branches that are not compiled, and those that may or may not be. */
  skipped: Branch[];
  unjudged: Branch[];
  outline: Declaration[];
  /** All that the checked module declares, members too. */
  own: Declaration[];
  /** The files of the shipped library. */
  library: Unit[];
  /** For each call, the places to try it from. */
  choices: Binding[][];
}

export async function read(toolchain: Toolchain, project: Project, calls: Call[]): Promise<Reading> {
  const { skipped, unjudged } = await judgeBranches(toolchain, project);
  const outline = await outlineOf(project.units, skipped);
  const checked = new Set(project.checked);
  const own = withMembers(outline.filter(({ unit }) => checked.has(unit)));
  const library = libraryIn(project.units);
  const withDriver = (binding: Binding) => ({
    ...binding,
    isDriven: standsFor(library, binding) && isCurrent(library),
  });
  try {
    const choices = calls.map((call) => bindingsOf(call, { own, project, skipped }).map(withDriver));
    return { project, skipped, unjudged, outline, own, library, choices };
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    // A stray brace can hide a function.
    const doubtful =
      project.checked.length === 1
        ? project.checked
        : own.filter(({ node, parent }) => !parent && isGarbled(node)).map(({ unit }) => unit);
    const problems = await syntaxProblems(toolchain, [...new Set(doubtful)]);
    throw problems.length > 0 ? new CannotCheck(problems) : error;
  }
}
