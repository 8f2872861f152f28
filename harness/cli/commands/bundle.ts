import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { OptionValues } from 'commander';
import * as find from 'empathic/find';
import { packagePath } from '../../package-root.ts';
import { CannotCheck } from '../../problem.ts';
import { findSpec } from '../../settings/find-spec.ts';
import { shownPath } from '../../shown-path.ts';
import { bundleContent, type Form, standingOf } from '../../spec/bundles/file.ts';
import { addToList, listPath } from '../../spec/bundles/list.ts';
import { loadSpec } from '../../spec/load.ts';
import { writeText } from '../../spec/write-text.ts';
import { readFlags } from '../flags.ts';
import { print } from '../output.ts';

const OUTPUTS: Record<Form, { file: string; next: string }> = {
  swift: { file: 'edit-distance.swift', next: "Add it to your app's target." },
  'swift-script': { file: 'edit-distance.swift', next: 'Run its fixtures with: swift edit-distance.swift' },
  typescript: { file: 'edit-distance.ts', next: 'Import it like any file of your own.' },
};

export function bundleCommand(values: OptionValues): number {
  const form: Form = values.language === 'swift' && values.tests ? 'swift-script' : values.language;
  const { file, next } = OUTPUTS[form];
  const spec = loadSpec(findSpec(readFlags(values).spec).directory);
  if (standingOf(file, spec.contract) === 'not a bundle') {
    throw new CannotCheck(
      `${file} is here already and is not an earlier bundle. Move it, or run this elsewhere.`,
    );
  }
  const reason = whyUnlisted(realpathSync(spec.directory));
  if (!reason) addToList(spec.directory, resolve(file), form);
  writeText(file, bundleContent(form, spec));
  print([
    `Wrote ${file}, under version ${spec.contract.version} of the contract. ${next}`,
    reason
      ? `Nothing will keep it up to date, since ${reason}.`
      : `It is listed in ${shownPath(listPath(spec.directory))}, so \`edit-parity spec\` keeps it up to date. If you move it, edit that list.`,
  ]);
  return 0;
}

function whyUnlisted(directory: string): string | undefined {
  if (directory === realpathSync(packagePath('spec')))
    return 'it follows the shipped spec, not one of your own';
  const git = find.up('.git', { cwd: directory });
  // Other checkouts would miss it, and fail their gate.
  if (git && !`${process.cwd()}/`.startsWith(`${dirname(git)}/`))
    return "it is outside the spec's repository";
}
