import { join } from 'node:path';
import { execaSync } from 'execa';
import { shownPath } from '../shown-path.ts';
import { STAMP_START, stampOf } from '../spec/bundles/file.ts';
import { staleBundles } from '../spec/bundles/index.ts';
import { addToList, listPath } from '../spec/bundles/list.ts';
import { loadSpec } from '../spec/load.ts';
import { listed } from '../text/words.ts';

/** Lists the bundles that were made before the repository had a contract, so that they follow it from now on. */
export function listEarlierBundles(directory: string, root: string): string[] {
  const { stdout = '' } = execaSync('git', ['grep', '--untracked', '-lzIF', STAMP_START], {
    cwd: root,
    reject: false,
  });
  const bundles = stdout.split('\0').flatMap((name) => {
    const stamp = stampOf(join(root, name));
    return typeof stamp === 'string' ? [] : { path: join(root, name), form: stamp.form };
  });
  if (bundles.length === 0) return [];
  for (const { path, form } of bundles) addToList(directory, path, form);
  const stale = staleBundles(loadSpec(directory));
  return [
    `${shownPath(listPath(directory))} lists ${listed(bundles.map(({ path }) => shownPath(path)))}, which \`edit-parity spec\` keeps up to date.`,
    ...(stale.length > 0 ? [`Run that now, for ${listed(stale)}.`] : []),
  ];
}
