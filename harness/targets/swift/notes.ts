import { commandLine } from '../../command-line.ts';
import { describeLocation } from '../../problem.ts';
import type { Built } from './attempts.ts';
import { dependsOnPlatform } from './platform.ts';
import { locationIn } from './project.ts';
import { IMPORT } from './reach/copy.ts';
import type { Reading } from './reading.ts';
import { standsFor } from './shipped.ts';
import { lineAt } from './syntax/directives.ts';

const MOST_LISTED = 20;

/** Says how the program that is checked differs from the one that the team ships. */
export function notesOn(reading: Reading, built: Built): string[] {
  const { modules = [], types = new Map() } = built.lacking ?? {};
  const places = [...types].map(([name, location]) => `${name} (${describeLocation(location)})`).sort();
  const isOld = built.bindings.some((binding) => standsFor(reading.library, binding) && !binding.isDriven);
  return [
    built.lacking && leftOut(reading, built),
    listing('These modules do not exist here, so their imports were left out', modules),
    listing(
      'These types do not exist here, so extensions, overloads and conformances that name them were left out',
      places,
    ),
    listing('These #if branches for other platforms were not compiled', otherPlatforms(reading, built)),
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

/** In files with code that is reached, and anywhere for what could be bound to without being named. */
function otherPlatforms({ skipped, library }: Reading, { reach }: Built): string[] {
  const reached = new Set([...reach.kept].map(({ unit }) => unit));
  const couldMatter = (code: string) =>
    [...code.matchAll(/\bfunc\s+(\w+|[^\s(]+)/g)].some(([, name]) =>
      /^\w/.test(name) ? reach.usesOf(name).length > 0 : reach.text.includes(name),
    );
  return skipped
    .filter((branch) => {
      const { unit, start, end } = branch;
      const code = unit.source.slice(start, end).replace(IMPORT, '').trim();
      return (
        dependsOnPlatform(branch) &&
        code !== '' &&
        !library.includes(unit) &&
        (reached.has(unit) || couldMatter(code))
      );
    })
    .map(({ unit, start, condition }) => {
      const location = describeLocation(locationIn(unit, lineAt(unit.source, start)));
      return `${location} (${condition ?? '#else'})`;
    });
}

function listing(heading: string, items: string[]): string | undefined {
  const more = items.length > MOST_LISTED ? `, and ${items.length - MOST_LISTED} more` : '';
  return items.length > 0 ? `${heading}: ${items.slice(0, MOST_LISTED).join(', ')}${more}.` : undefined;
}
