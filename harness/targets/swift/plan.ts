import type { Call } from '../../operations/call.ts';
import type { Program } from '../target.ts';
import { type Build, buildSomehow } from './attempts.ts';
import type { Span } from './coverage/unreached.ts';
import { notesOn } from './notes.ts';
import type { Layout, Project } from './project.ts';
import { read } from './reading.ts';
import { literalsIn } from './syntax/literals.ts';
import { locationOf, withMembers } from './syntax/outline.ts';
import type { Toolchain } from './toolchain.ts';

/** All that is learnt by reading and building a team's code. It is plain data, so that it can be cached. */
export interface Plan extends Pick<Program, 'calls' | 'notes' | 'literals'> {
  layout: Layout;
  /** The team's own declarations that the calls reach. */
  spans: Span[];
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
  const held = bindings.filter(({ operation }) => operation === 'distance' || operation === 'cutOff');
  return {
    layout,
    calls: Object.fromEntries(
      bindings.map(({ operation, expression, callee }) => [
        operation,
        { expression, location: callee && locationOf(callee) },
      ]),
    ),
    notes: notesOn(reading, built),
    literals: literalsIn(code.map(({ node }) => node)),
    spans: code.map(({ unit, node }) => ({
      name: unit.name,
      first: node.range().start.line + 1,
      last: node.range().end.line + 1,
    })),
    isShipped: held.length > 0 && held.every(({ callee }) => library.some((unit) => unit === callee?.unit)),
  };
}
