import { type Call, isHeldToContract } from '../../operations/call.ts';
import type { Location } from '../../problem.ts';
import type { Program } from '../target.ts';
import { type Build, buildSomehow } from './attempts.ts';
import type { Span } from './coverage/unreached.ts';
import { notesOn } from './notes.ts';
import type { Layout, Project } from './project.ts';
import { read } from './reading.ts';
import { literalsIn } from './syntax/literals.ts';
import { locationOf, withMembers } from './syntax/outline.ts';
import type { Toolchain } from './toolchain.ts';
import { uncompiledBranches } from './uncompiled.ts';

/** All that is learnt by reading and building a team's code. It is plain data, so that it can be cached. */
export interface Plan extends Pick<Program, 'files' | 'calls' | 'notes' | 'literals'> {
  layout: Layout;
  /** The team's own declarations that the calls reach. */
  spans: Span[];
  /** The `#if` branches that could change an answer, but that no case can reach here. */
  uncompiled: Required<Location>[];
  /** The distance is the shipped library's, which takes nothing from the runtime's Unicode. */
  isShipped: boolean;
}

export async function makePlan(
  toolchain: Toolchain,
  project: Project,
  calls: Call[],
  build: Build,
): Promise<Plan> {
  const reading = await read(toolchain, project, calls);
  const built = await buildSomehow(toolchain, reading, build);
  const { layout, bindings, reach } = built;
  const { library } = reading;
  const code = withMembers(reading.outline).filter(
    (declaration) =>
      reach.kept.has(declaration) &&
      !declaration.body &&
      declaration.kind !== 'statement' &&
      !library.includes(declaration.unit),
  );
  const held = bindings.filter(isHeldToContract);
  const uncompiled = uncompiledBranches(reading, reach);
  const compiled = project.checked.filter(({ name }) => name in layout.sources);
  const reached = compiled.filter((unit) => [...reach.kept].some((kept) => kept.unit === unit));
  return {
    layout,
    files: (reached.length > 0 ? reached : compiled).map(({ path }) => path),
    calls: Object.fromEntries(
      bindings.map(({ operation, expression, callee }) => [
        operation,
        { expression, location: callee && locationOf(callee) },
      ]),
    ),
    notes: notesOn(reading, built, uncompiled),
    uncompiled: uncompiled.flatMap(({ location, couldChangeAnswers }) =>
      couldChangeAnswers ? location : [],
    ),
    literals: literalsIn(code.map(({ node }) => node)),
    spans: code.map(({ unit, node }) => ({
      name: unit.name,
      first: node.range().start.line + 1,
      last: node.range().end.line + 1,
    })),
    isShipped: held.length > 0 && held.every(({ callee }) => library.some((unit) => unit === callee?.unit)),
  };
}
