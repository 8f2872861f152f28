/** The list, in a spec folder, of where a repository keeps its bundles. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { CannotCheck, type Location, type Problem } from '../../problem.ts';
import { quote } from '../../text/quote.ts';
import { yamlFile } from '../../yaml/file.ts';
import { readYaml } from '../../yaml/read.ts';
import { validate } from '../../yaml/validate.ts';
import { oneOf } from '../../yaml/values.ts';
import { writeText } from '../write-text.ts';
import { FORMS, type Form } from './file.ts';
import { isInRepositoryOf } from './repository.ts';

export interface ListedBundle {
  path: string;
  form: Form;
  /** The path as the list spells it. */
  key: string;
  location: Location;
}

const HEADING =
  '# Where the bundles are, from this folder. `edit-parity spec` rewrites them, and a stale one fails the gate.\n';

const schema = z.record(
  z.string(),
  oneOf(Object.keys(FORMS) as Form[]),
  'must be a mapping from paths to forms, such as `../src/edit-distance.ts: typescript`',
);

export const listPath = (directory: string) =>
  yamlFile(directory, 'bundles') ?? join(directory, 'bundles.yaml');

export function listedBundles(directory: string): ListedBundle[] {
  if (!existsSync(listPath(directory))) return [];
  const problems: Problem[] = [];
  const bundles = readYaml(listPath(directory), problems).flatMap((document) =>
    Object.entries(validate(schema, document, problems) ?? {}).map(([key, form]) => ({
      path: resolve(realpathSync(directory), key),
      form,
      key,
      location: document.locate([key]),
    })),
  );
  for (const { path, key, location } of bundles) {
    const message = `${quote(key)} does not lead to a place in this repository, so it is not written to. Correct it, or take it off this list.`;
    if (!isInRepositoryOf(directory, path)) problems.push({ message, location });
  }
  if (problems.length > 0) throw new CannotCheck(problems);
  return bundles;
}

/** Keeps the other lines and the comments. */
export function addToList(directory: string, path: string, form: Form): void {
  const listed = listedBundles(directory).find((bundle) => bundle.path === path);
  if (listed?.form === form) return;
  const file = listPath(directory);
  const document = parseDocument(existsSync(file) ? readFileSync(file, 'utf8') : HEADING);
  document.set(listed?.key ?? relative(realpathSync(directory), path), form);
  writeText(file, document.toString({ lineWidth: 0 }));
}
