/** Keeps the bundles that a repository lists in step with its spec. */
import { CannotCheck } from '../../problem.ts';
import { shownPath } from '../../shown-path.ts';
import type { GeneratedFile, Spec } from '../spec.ts';
import { bundleContent, type Standing, standingOf } from './file.ts';
import { type ListedBundle, listedBundles } from './list.ts';

/** What each should hold. */
export function bundleFiles(spec: Spec): GeneratedFile[] {
  return examined(spec).map(({ path, form }) => ({ path, content: bundleContent(form, spec) }));
}

/** Those that should fail a check, each with the reason. */
export function staleBundles(spec: Spec): string[] {
  return examined(spec)
    .filter(({ standing }) => standing !== 'current')
    .map(({ path, standing, location }) => {
      const hint = standing === 'missing' ? `; if it was moved or dropped, edit ${location.file}` : '';
      return `${shownPath(path)} (${standing}${hint})`;
    });
}

/** Throws if the list names a file of the team's own, which must not be written over. */
function examined({ directory, contract }: Spec): (ListedBundle & { standing: Standing })[] {
  const bundles = listedBundles(directory).map((bundle) => ({
    ...bundle,
    standing: standingOf(bundle.path, contract),
  }));
  const problems = bundles
    .filter(({ standing }) => standing === 'not a bundle')
    .map(({ path, location }) => ({
      message: `${shownPath(path)} does not start as a bundle does. Delete it to have it written again, or take it off this list.`,
      location,
    }));
  if (problems.length > 0) throw new CannotCheck(problems);
  return bundles;
}
