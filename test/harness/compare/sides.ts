import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { check } from '../../../harness/check/check.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { terminalReport } from '../../../harness/reports/terminal/index.ts';
import { resolvePlan } from '../../../harness/settings/resolve.ts';
import { folderWith } from '../../scratch.ts';

/** The shop's site, which counts UTF-16 units. */
export const SITE = readFileSync(packagePath('examples/shop/web/fuzzy.ts'), 'utf8');
/** The same, but that it folds widths and counts an emoji once. */
export const APP = SITE.replace(
  '.toLowerCase()',
  ".replace(/\\p{Emoji_Presentation}/gu, '@').toLowerCase()",
).replace("'NFD'", "'NFKD'");

export const lines = (texts) => `${texts.join('\n')}\n`;

/** A repository whose TypeScript sides make the same calls. */
export function repository({ sides, calls, rows, queries }) {
  const names = Object.keys(sides);
  const each = (make) => Object.fromEntries(names.map((name) => [name, make(name)]));
  const settings = {
    version: 2,
    targets: each((name) => ({ ts: `${name}.ts` })),
    compare: Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, each(() => call)])),
    data: rows && 'rows.txt',
    queries: queries && 'queries.txt',
  };
  return repositoryAt(
    folderWith({
      'spec/edit-parity.yaml': stringify(settings),
      'rows.txt': lines(rows ?? []),
      'queries.txt': lines(queries ?? []),
      ...Object.fromEntries(names.map((name) => [`${name}.ts`, sides[name]])),
    }),
  );
}

export function repositoryAt(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const write = (name, text) => writeFileSync(join(folder, name), text);
  return {
    folder,
    read,
    write,
    edit: (name, old, replacement) => write(name, read(name).replace(old, replacement)),
    async check(options = {}) {
      const plan = resolvePlan({ spec: join(folder, 'spec'), sources: {}, calls: {}, errors: {} });
      const defaults = { command: 'check', flags: [], suites: [], seed: 1, runs: 10, save: false };
      const result = await check({ ...plan, ...defaults, ...options });
      return { ...result, report: terminalReport(result).join('\n') };
    },
  };
}
