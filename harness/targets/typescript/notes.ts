import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as find from 'empathic/find';
import { shownPath } from '../../shown-path.ts';
import type { Bundle } from './build/bundle.ts';
import { ENVIRONMENT } from './build/compile.ts';
import type { Reach } from './reach/reach.ts';
import { isAny } from './source/syntax.ts';

/** The second is the bundler's name for `import.meta.env`. */
const VARIABLE = /^(?:process\.env|define_import_meta_env_default\d*)(?:\??\.(\w+)|\["(\w+)"\])$/;

/** Sentences for the record, on each way in which what runs here may not be what the site ships. */
export function differencesFromSite(bundle: Bundle, reaches: Reach[]): string[] {
  const notes: [string, Iterable<string>][] = [
    ['Imports that cannot be loaded here were left out', bundle.absent.map(({ specifier }) => specifier)],
    ['A require() or import() of these fails here, so any fallback ran in their place', bundle.unresolved],
    [
      'These packages have a build for browsers, and it was their build for Node that ran',
      twinBuilds(bundle),
    ],
    [
      "The code reads these from its environment, and did not get your site's values",
      reaches.flatMap(variablesIn),
    ],
  ];
  return notes.flatMap(([sentence, names]) => {
    const list = [...new Set(names)].sort().join(', ');
    return list ? `${sentence}: ${list}.` : [];
  });
}

function twinBuilds({ files }: Bundle): string[] {
  const manifests = [...new Set(files.map((file) => dirname(resolve(file))))].flatMap(
    (cwd) => find.up('package.json', { cwd }) ?? [],
  );
  return [...new Set(manifests)].flatMap((manifest) => {
    const text = readFileSync(manifest, 'utf8');
    const {
      name = shownPath(dirname(manifest)),
      browser,
      exports,
      imports,
    } = Object(JSON.parse(text.trim()));
    return browser || /"(browser|node)":/.test(JSON.stringify([exports, imports])) ? name : [];
  });
}

function variablesIn({ nodes }: Reach): string[] {
  return nodes
    .filter((node) => isAny(node, ['member_expression', 'subscript_expression']))
    .flatMap((node) => VARIABLE.exec(node.text())?.slice(1).find(Boolean) ?? [])
    .filter((name) => !(name in ENVIRONMENT));
}
