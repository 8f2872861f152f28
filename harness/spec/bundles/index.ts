/** Keeps the bundles that a repository lists in step with its spec. */
import { existsSync, realpathSync } from 'node:fs';
import { CannotCheck } from '../../problem.ts';
import { shownPath } from '../../shown-path.ts';
import type { GeneratedFile, Spec } from '../spec.ts';
import { type BundleState, bundleContent, type Form, stampOf, stateOf } from './file.ts';
import { type ListedBundle, listedBundles } from './list.ts';

const COMMANDS: Record<Form, string> = {
  swift: 'edit-parity bundle --no-tests',
  'swift-script': 'edit-parity bundle',
  typescript: 'edit-parity bundle --language typescript',
};

/** What each should hold. */
export function bundleFiles(spec: Spec): GeneratedFile[] {
  return examined(spec).map(({ path, form }) => ({ path, content: bundleContent(form, spec) }));
}

/** Those that should fail a check, each with the reason. */
export function staleBundles(spec: Spec): string[] {
  return examined(spec)
    .filter(({ state }) => state !== 'current')
    .map(({ path, state, location }) => {
      const hint = state === 'missing' ? `; if it was moved or dropped, edit ${location.file}` : '';
      return `${shownPath(path)} (${state}${hint})`;
    });
}

/** No suite reaches every value of a contract, so a bundle among the checked files must be current though it is not listed. */
export function unlistedStaleBundles({ directory, contract }: Spec, checked: string[]): string[] {
  const listed = listedBundles(directory).map(({ path }) => path);
  return [...new Set(checked)].filter(existsSync).flatMap((path) => {
    const stamp = stampOf(path);
    if (typeof stamp === 'string' || listed.includes(realpathSync(path))) return [];
    if (stateOf(path, stamp.form, contract) !== 'made under another contract') return [];
    return `${shownPath(path)} (made under another contract, and not listed; first run \`${COMMANDS[stamp.form]}\` in its folder)`;
  });
}

/** Throws if the list names a file of the team's own, which must not be written over. */
function examined({ directory, contract }: Spec): (ListedBundle & { state: BundleState })[] {
  const bundles = listedBundles(directory).map((bundle) => ({
    ...bundle,
    state: stateOf(bundle.path, bundle.form, contract),
  }));
  const problems = bundles
    .filter(({ state }) => state === 'not a bundle')
    .map(({ path, location }) => ({
      message: `${shownPath(path)} does not start as a bundle does. Delete it to have it written again, or take it off this list.`,
      location,
    }));
  if (problems.length > 0) throw new CannotCheck(problems);
  return bundles;
}
