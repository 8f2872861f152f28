import { resolve } from 'node:path';
import type { OptionValues } from 'commander';
import { isShippedFolder } from '../../package-root.ts';
import { CannotCheck } from '../../problem.ts';
import { findSpec, hasContract } from '../../settings/find-spec.ts';
import { shownPath } from '../../shown-path.ts';
import { keepEdits } from '../../spec/bundles/edits.ts';
import { bundleContent, type Form, stampOf } from '../../spec/bundles/file.ts';
import { addToList, listedBundles, listPath } from '../../spec/bundles/list.ts';
import { isInRepositoryOf } from '../../spec/bundles/repository.ts';
import { loadSpec } from '../../spec/load.ts';
import type { Spec } from '../../spec/spec.ts';
import { writeText } from '../../spec/write-text.ts';
import { readFlags } from '../flags.ts';
import { print } from '../output.ts';

const OUTPUTS: Record<Form, { file: string; next: string }> = {
  swift: { file: 'edit-distance.swift', next: "Add it to your app's target." },
  'swift-script': { file: 'edit-distance.swift', next: 'Run its fixtures with: swift edit-distance.swift' },
  typescript: { file: 'edit-distance.ts', next: 'Import it like any file of your own.' },
};

export function bundleCommand(values: OptionValues): number {
  const asked: Form = values.language === 'swift' && values.tests ? 'swift-script' : values.language;
  const { file } = OUTPUTS[asked];
  const spec = specInForce(readFlags(values).spec);
  // An app cannot build the script, which is what a forgotten --no-tests asks for.
  const isInApp = listedBundles(spec.directory).some(
    ({ path, form }) => path === resolve(file) && form === 'swift',
  );
  const form = asked === 'swift-script' && isInApp ? 'swift' : asked;
  if (stampOf(file) === 'not a bundle') {
    throw new CannotCheck(
      `${file} is here already and is not an earlier bundle. Move it, or run this elsewhere.`,
    );
  }
  const reason = whyUnlisted(spec.directory, resolve(file));
  if (!reason) addToList(spec.directory, resolve(file), form);
  const kept = keepEdits(file, form, spec);
  writeText(file, bundleContent(form, spec));
  print([
    `Wrote ${file}, under version ${spec.contract.version} of the contract. ${OUTPUTS[form].next}`,
    ...kept,
    reason
      ? `Nothing will keep it up to date, since ${reason}.`
      : `It is listed in ${shownPath(listPath(spec.directory))}, so \`edit-parity spec\` keeps it up to date. If you move it, edit that list.`,
  ]);
  return 0;
}

/** A folder that only compares has no contract, and so follows the shipped one. */
function specInForce(given?: string): Spec {
  const { directory, origin } = findSpec(given);
  return origin === 'user' && !hasContract(directory) ? loadSpec() : loadSpec(directory);
}

function whyUnlisted(directory: string, path: string): string | undefined {
  if (isShippedFolder(directory))
    return 'it follows the shipped contract. For one of your own, name your bundles to `edit-parity init` with --swift and --ts';
  // Other checkouts would miss it, and fail their gate.
  if (!isInRepositoryOf(directory, path)) return "it is outside the spec's repository";
}
