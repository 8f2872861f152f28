import { CannotCheck, type Location } from '../../problem.ts';
import type { Binding } from './calls/bind.ts';
import { namesCalledIn, withCalls } from './calls/glue.ts';
import { alternativesTo, describeCompileError, refusal } from './calls/refusal.ts';
import { buildFitted, Misfit } from './fit.ts';
import { absentModules, bringsFoundation } from './platform.ts';
import { type Layout, locationIn, unitNamed } from './project.ts';
import { IMPORT, reachedSources } from './reach/copy.ts';
import { Reach } from './reach/reach.ts';
import type { Reading } from './reading.ts';
import { driverFor } from './shipped.ts';
import type { Sources } from './sources.ts';
import type { Toolchain } from './toolchain.ts';

/** A larger folder would take minutes to optimise whole, so for it the copy comes first. */
const MOST_FILES = 100;

/** Something is missing here that the app has. Any other error is the team's to mend. */
const ABSENCE =
  /no such module|cannot find|unknown attribute|no macro named|external macro|has no member|unavailable|Objective-C|missing arguments? for|cannot be constructed/;

export type Build = (layout: Layout) => Promise<unknown>;

export interface Built {
  layout: Layout;
  bindings: Binding[];
  reach: Reach;
  /** What does not exist here, if it was the copy that was built. */
  lacking?: { modules: string[]; types: Map<string, Location> };
}

/** Builds the files as they are, or else a copy of only what the calls reach. */
export async function buildSomehow(toolchain: Toolchain, reading: Reading, build: Build): Promise<Built> {
  const { checked, manifest } = reading.project;
  const copy = () => buildCopy(toolchain, reading, build);
  if (checked.length > MOST_FILES && !manifest) {
    return copy().catch((error) => buildAsIs(reading, build).catch(() => Promise.reject(error)));
  }
  return buildAsIs(reading, build).catch((error) => {
    if (error instanceof Misfit && showsAbsence(error)) return copy();
    throw error;
  });
}

async function buildAsIs(reading: Reading, build: Build): Promise<Built> {
  const sources = Object.fromEntries(reading.project.checked.map(({ name, source }) => [name, source]));
  const built = await fit(reading, build, () => sources);
  return { ...built, reach: reachOf(reading, built.bindings, new Map()) };
}

/** Each round learns from the compiler which types do not exist, and leaves out what only extends them. */
async function buildCopy(toolchain: Toolchain, reading: Reading, build: Build): Promise<Built> {
  const { project, outline } = reading;
  const imports = project.checked.flatMap(({ source }) =>
    [...source.matchAll(IMPORT)].map(([, module]) => module),
  );
  const lacking = {
    modules: await absentModules(toolchain, project, imports),
    types: new Map<string, Location>(),
  };
  // One file's import of Foundation changes the methods of String in all.
  const hasFoundation = lacking.modules.length > 0 || imports.some(bringsFoundation);
  const added: Sources = hasFoundation ? { 'EditParityImports.swift': 'import Foundation\n' } : {};
  let reach!: Reach;
  const copyFor = (bindings: Binding[]) => {
    reach = reachOf(reading, bindings, lacking.types);
    return reachedSources(project.checked, outline, reach, lacking.modules);
  };
  while (true) {
    try {
      return { ...(await fit(reading, build, copyFor, added)), reach, lacking };
    } catch (error) {
      if (!(error instanceof Misfit) || !error.isInTheirFiles) throw error;
      const known = lacking.types.size;
      for (const { name, line, message } of error.errors) {
        const type =
          /^cannot find type '(\w+)'|^'(\w+)' is not a member type|^unknown attribute '(Published)'/
            .exec(message)
            ?.slice(1)
            .join('');
        const unit = unitNamed(name, project.checked);
        if (type && unit && !lacking.types.has(type)) lacking.types.set(type, locationIn(unit, line));
      }
      if (lacking.types.size > known) continue;
      throw showsAbsence(error) ? withWayOn(error, toolchain, reading, lacking.modules) : error;
    }
  }
}

const showsAbsence = ({ problems }: Misfit) => problems.some(({ message }) => ABSENCE.test(message));

function fit(
  reading: Reading,
  build: Build,
  sourcesFor: (bindings: Binding[]) => Sources,
  added: Sources = {},
) {
  const { project, choices, library } = reading;
  const driver = choices.some(([{ isDriven }]) => isDriven) ? driverFor(library) : {};
  return buildFitted({
    project,
    choices,
    build,
    layOut: (bindings) => withCalls(sourcesFor(bindings), { ...added, ...driver }, bindings),
    refuse: (binding, error) => refusal(describeCompileError(binding, error), binding, reading),
  });
}

function reachOf(
  { outline, own, library }: Reading,
  bindings: Binding[],
  absent: Map<string, Location>,
): Reach {
  const roots = bindings.some(({ isDriven }) => isDriven)
    ? own.filter(({ unit }) => library.includes(unit))
    : [];
  return new Reach(outline, bindings, roots, new Set(absent.keys()));
}

/** The advice is no error of its own, so it goes under the last. */
function withWayOn({ problems }: Misfit, { runtime }: Toolchain, reading: Reading, modules: string[]) {
  const lack = modules.length > 0 ? `, which has no ${modules.join(', ')}` : '';
  // A call with a wrong label makes its receiver an ordinary value, which needs all its fields.
  const stray = reading.choices
    .flat()
    .find(
      ({ callee, expression }) =>
        !callee &&
        reading.own.some(
          ({ kind, names }) => kind === 'function' && namesCalledIn(expression).includes(names[0]),
        ),
    );
  const advice = [
    `The call may need the code above, and it cannot be built with ${runtime}${lack}. If it uses another file of yours, give that to --swift too. If it uses a framework that macOS has, build on a Mac with --host.`,
    ...(stray
      ? [
          `No function of yours has the name and labels of ${stray.expression}.`,
          ...alternativesTo(stray, reading),
        ]
      : []),
  ];
  const last = problems[problems.length - 1];
  return new CannotCheck(problems.with(-1, { ...last, message: [last.message, ...advice].join('\n') }));
}
