import type { Call } from '../../operations/call.ts';
import { CannotCheck } from '../../problem.ts';
import type { Program } from '../target.ts';
import { type Binding, bindingsOf } from './calls/bind.ts';
import { withCalls } from './calls/glue.ts';
import { refusalOf } from './calls/refusal.ts';
import { buildFitted } from './fit.ts';
import { syntaxProblems } from './inquiries.ts';
import type { Layout, Project } from './project.ts';
import { locationOf, outlineOf } from './syntax/outline.ts';
import type { Toolchain } from './toolchain.ts';

/** All that is learnt by reading and building a team's code. It is plain data, so that it can be cached. */
export interface Plan extends Pick<Program, 'calls' | 'notes' | 'literals'> {
  layout: Layout;
  /** Every call is of the shipped library, which takes nothing from the runtime's Unicode. */
  isShipped: boolean;
}

export async function makePlan(
  toolchain: Toolchain,
  project: Project,
  calls: Call[],
  build: (layout: Layout) => Promise<unknown>,
): Promise<Plan> {
  const outline = await outlineOf(project.units);
  let choices: Binding[][];
  try {
    choices = calls.map((call) => bindingsOf(call, outline, project));
  } catch (error) {
    // A stray brace can hide a function.
    const problems = await syntaxProblems(toolchain, project.checked);
    throw problems.length > 0 ? new CannotCheck(problems) : error;
  }
  const sources = Object.fromEntries(project.checked.map(({ name, source }) => [name, source]));
  const { layout, bindings } = await buildFitted({
    project,
    choices,
    layOut: (bindings) => withCalls(sources, bindings),
    build,
    refuse: (binding, error) => new CannotCheck(refusalOf(binding, error, outline, project)),
  });
  return {
    layout,
    calls: Object.fromEntries(
      bindings.map(({ operation, expression, callee }) => [
        operation,
        { expression, location: callee && locationOf(callee) },
      ]),
    ),
    isShipped: bindings.every(({ callee }) =>
      callee?.unit.source.includes('// edit-parity: shipped library'),
    ),
  };
}
