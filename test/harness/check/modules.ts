import { join } from 'node:path';
import { check } from '../../../harness/check/check.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { folderWith } from '../../scratch.ts';
import { optionsFor } from './options.ts';

export const SOME = ['fixtures', 'properties', 'laws', 'exhaustive/short', 'boundaries'];
export const NO_LIMITS = '{ bytes: Infinity, characters: Infinity, cells: Infinity }';
const LIBRARY = JSON.stringify(packagePath('ts-ref/library/index.ts'));

/** A module whose `distance` has this body, in which `right` is a correct one. */
export const sourceWith = (body) =>
  `import { distance as right } from ${LIBRARY};\nlet last;\nexport function distance(a, b, max) { ${body} }`;

export const moduleWith = (body) => join(folderWith({ 'fuzzy.mjs': sourceWith(body) }), 'fuzzy.mjs');

export const checkModule = (body, options = {}) =>
  check(optionsFor({ ts: moduleWith(body), suites: SOME, ...options }));
