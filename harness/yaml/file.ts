import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CannotCheck } from '../problem.ts';
import { shownPath } from '../shown-path.ts';

/** The folder's YAML file of this name, with either ending, if it has one. */
export function yamlFile(directory: string, name: string): string | undefined {
  const [file, other] = ['yaml', 'yml']
    .map((ending) => join(directory, `${name}.${ending}`))
    .filter(existsSync);
  if (other) throw new CannotCheck(`${shownPath(directory)} has both ${name}.yaml and ${name}.yml; keep one`);
  return file;
}
