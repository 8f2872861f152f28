import { commandLine } from '../../command-line.ts';
import { describeLocation } from '../../problem.ts';
import type { Built } from './attempts.ts';
import type { Reading } from './reading.ts';
import { standsFor } from './shipped.ts';
import { filesWithUnreadBranches, type Uncompiled } from './uncompiled.ts';

const MOST_LISTED = 20;

/** Says how the program that is checked differs from the one that the team ships. */
export function notesOn(reading: Reading, built: Built, uncompiled: Uncompiled[]): string[] {
  const { modules = [], types = new Map() } = built.lacking ?? {};
  const places = [...types].map(([name, location]) => `${name} (${describeLocation(location)})`).sort();
  const isOld = built.bindings.some((binding) => standsFor(reading.library, binding) && !binding.isDriven);
  return [
    built.lacking && leftOut(reading, built),
    listing('These modules do not exist here, so Foundation was imported in their place', modules),
    listing(
      'These types do not exist here, so extensions, overloads, conformances and attributes that name them were left out',
      places,
    ),
    listing(
      'These #if branches were not compiled',
      uncompiled.map(({ location, condition }) => `${describeLocation(location)} (${condition})`),
    ),
    listing(
      'These files have #if branches that could not be read, and may not have been compiled',
      filesWithUnreadBranches(reading, built.reach),
    ),
    isOld &&
      `This copy of the shipped library is of an earlier version, so only its distance is checked. For the rest, update it: ${commandLine(['bundle', '--no-tests'])}`,
  ].filter((note) => typeof note === 'string');
}

function leftOut({ own, project }: Reading, { reach, layout }: Built): string {
  const declarations = own.filter(({ kind }) => kind !== 'import');
  const dropped = declarations.filter((declaration) => !reach.kept.has(declaration)).length;
  const files = project.checked.length;
  const count = (number: number) => number.toLocaleString('en');
  const whole = files - Object.keys(layout.sources).length;
  return `Only what the call reaches was built: ${count(dropped)} of ${count(declarations.length)} declarations were left out${whole > 0 ? `, with ${count(whole)} of ${count(files)} files` : ''}.`;
}

function listing(heading: string, items: string[]): string | undefined {
  const more = items.length > MOST_LISTED ? `, and ${items.length - MOST_LISTED} more` : '';
  return items.length > 0 ? `${heading}: ${items.slice(0, MOST_LISTED).join(', ')}${more}.` : undefined;
}
