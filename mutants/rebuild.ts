import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { quote } from 'shlex';
import { CannotCheck } from '../harness/result/problem.ts';
import { loadTerms } from '../harness/spec/contract.ts';
import { swiftSources } from '../harness/spec/generators/swift.ts';
import { findToolchain } from '../harness/targets/swift/toolchain.ts';

let shipped: Record<string, string> | undefined;

/**
 * Builds the shipped Swift with some files changed, and gives the command that serves it.
 * Hundreds of whole-module builds would take an hour, so this recompiles only what differs from the last in `folder`.
 */
export async function rebuiltLibrary(folder: string, changed: Record<string, string>): Promise<string[]> {
  shipped ??= swiftSources(loadTerms());
  const outputs: Record<string, object> = { '': { 'swift-dependencies': 'module.swiftdeps' } };
  for (const [name, source] of Object.entries({ ...shipped, ...changed })) {
    const path = join(folder, name);
    if (!existsSync(path) || readFileSync(path, 'utf8') !== source) writeFileSync(path, source);
    outputs[name] = { object: `${name}.o`, 'swift-dependencies': `${name}.swiftdeps` };
  }
  writeFileSync(join(folder, 'outputs.json'), JSON.stringify(outputs));
  const { prelude, swiftc } = await findToolchain();
  const files = Object.keys(shipped).map(quote).join(' ');
  const script = `${prelude}\n${swiftc} -O -swift-version 5 -module-name Shipped -incremental -output-file-map outputs.json ${files} -o mutant`;
  const { failed, stderr } = await execa('sh', ['-c', script], { cwd: folder, reject: false });
  if (failed) throw new CannotCheck(stderr);
  return [join(folder, 'mutant'), '--serve'];
}
