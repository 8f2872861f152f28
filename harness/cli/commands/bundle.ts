import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { OptionValues } from 'commander';
import { CannotCheck } from '../../problem.ts';
import { findSpec } from '../../settings/find-spec.ts';
import { swiftBundle } from '../../spec/generators/swift.ts';
import { generatedSwift } from '../../spec/generators/swift-literals.ts';
import { loadSpec } from '../../spec/load.ts';
import { readFlags } from '../flags.ts';
import { print } from '../output.ts';

const FILE = 'edit-distance.swift';

export function bundleCommand(values: OptionValues): number {
  if (existsSync(FILE) && !isBundle(readFileSync(FILE, 'utf8'))) {
    throw new CannotCheck(
      `${FILE} is here already and is not an earlier bundle. Move it, or run this elsewhere.`,
    );
  }
  const spec = loadSpec(findSpec(readFlags(values).spec).directory);
  writeFileSync(FILE, swiftBundle(spec, { tests: values.tests }));
  const next = values.tests ? `Run its fixtures with: swift ${FILE}` : "Add it to your app's target.";
  print([`Wrote ${FILE}, under version ${spec.contract.version} of the contract. ${next}`]);
  return 0;
}

/** A file into which someone pasted the library is theirs, so only the first line tells. */
function isBundle(source: string): boolean {
  const [notice] = generatedSwift('').split('\n');
  return source.startsWith(notice);
}
