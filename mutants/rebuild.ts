import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { join as shellJoin } from 'shlex';
import { loadContract } from '../harness/contract/load.ts';
import { CannotCheck } from '../harness/problem.ts';
import { swiftSources } from '../harness/spec/generators/swift.ts';
import { SHIPPED_FLAGS } from '../harness/targets/shipped/swift.ts';
import { findToolchain } from '../harness/targets/swift/toolchain.ts';

/** A default argument is compiled into its callers, which an incremental build does not notice. */
const DEFAULT_ARGUMENT = /(?:\(|, |^\s+)(?:\w+ )?\w+: [\w.]+\?? = /;

const shipped = swiftSources(loadContract());
const unmutatedObjects = new Map<string, Map<string, string>>();

/**
 * Builds the shipped Swift with one file changed, and gives the command that serves it.
 * Hundreds of whole-module builds would take an hour, so this recompiles only that file where it safely can.
 */
export async function rebuiltLibrary(folder: string, name: string, source: string): Promise<string[]> {
  const sources = { ...shipped, [name]: source };
  const lines = source.split('\n');
  const changedLine = shipped[name].split('\n').find((line, index) => line !== lines[index]) ?? '';
  if (!unmutatedObjects.has(folder)) unmutatedObjects.set(folder, await buildIncrementally(folder, shipped));
  if (DEFAULT_ARGUMENT.test(changedLine)) {
    await compile(folder, sources, ['-wmo']);
  } else {
    // Something left over from an earlier mutant would have this one caught for nothing.
    for (const [other, digest] of await buildIncrementally(folder, sources)) {
      if (other !== name && digest !== unmutatedObjects.get(folder)?.get(other)) {
        throw new Error(`${other} was compiled differently beside a mutant of ${name}: ${changedLine}`);
      }
    }
  }
  return [join(folder, 'mutant')];
}

/** Gives the digest of each file's object code. */
async function buildIncrementally(
  folder: string,
  sources: Record<string, string>,
): Promise<Map<string, string>> {
  const names = Object.keys(sources);
  const outputs = ['', ...names].map((name) => [
    name,
    { object: `${name}.o`, 'swift-dependencies': `${name}.swiftdeps` },
  ]);
  writeFileSync(join(folder, 'outputs.json'), JSON.stringify(Object.fromEntries(outputs)));
  await compile(folder, sources, ['-incremental', '-disable-batch-mode', '-output-file-map', 'outputs.json']);
  const digest = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(folder, `${name}.o`)))
      .digest('hex');
  return new Map(names.map((name) => [name, digest(name)]));
}

async function compile(folder: string, sources: Record<string, string>, flags: string[]): Promise<void> {
  for (const [name, source] of Object.entries(sources)) {
    const path = join(folder, name);
    if (!existsSync(path) || readFileSync(path, 'utf8') !== source) writeFileSync(path, source);
  }
  rmSync(join(folder, 'mutant'), { force: true });
  const { prelude, swiftc } = await findToolchain();
  const args = shellJoin([
    '-O',
    '-swift-version',
    '5',
    ...SHIPPED_FLAGS,
    ...flags,
    ...Object.keys(sources),
    '-o',
    'mutant',
  ]);
  const { failed, stderr } = await execa('sh', ['-c', `${prelude}\n${swiftc} ${args}`], {
    cwd: folder,
    reject: false,
  });
  if (failed) throw new CannotCheck(stderr);
}
