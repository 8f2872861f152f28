import { quote } from 'shlex';
import { abridge } from '../text/words.ts';

/** The places of the names that a column's name picks out: as it is spelled, or else whatever its case and spacing. */
export function findColumn(names: string[], column: string): number[] {
  const placesBy = (key: (name: string) => string) =>
    names.flatMap((name, index) => (key(name) === key(column) ? index : []));
  const exact = placesBy((name) => name);
  return exact.length > 0
    ? exact
    : placesBy((name) =>
        name
          .normalize()
          .toLowerCase()
          .replace(/[\s_-]+/g, ''),
      );
}

/** Lists the columns, and shows how to name one. */
export function offerColumns(names: string[], file: string): string {
  const named = names.filter((name) => name.trim() !== '');
  const quoted = named.map((name) => JSON.stringify(name));
  const list = abridge(quoted, 20, (omitted) => `${omitted.length} more`).join(', ');
  return `It has ${list}. Name one, as in ${quote(`${file}#${named[0]}`)}.`;
}
