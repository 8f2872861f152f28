import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { quote, join as shellJoin } from 'shlex';
import { type Files, keyOf } from '../../../places/cache.ts';
import { shownPath } from '../../../shown-path.ts';
import { ADAPTER_FILES, ownSources, swiftRecipe } from '../program.ts';
import type { Layout, Project } from '../project.ts';
import { MANIFEST } from '../sources.ts';
import type { Toolchain } from '../toolchain.ts';
import { copyOfPackage, type PackageCopy, packageAbove } from './files.ts';
import { pinned } from './pins.ts';
import { chooseTarget, type PackageTarget, targetsOf } from './targets.ts';

const PROGRAM = 'EditParityProgram';

/**
 * A SwiftPM package's target, if `path` is a package or the folder of one of its libraries.
 * In a copy, the target gains our glue, and the package a program that serves it.
 */
export async function packageProject(
  toolchain: Toolchain,
  path: string,
  calls: string[],
): Promise<Project | undefined> {
  const given = resolve(path);
  const root = packageAbove(given);
  if (root === undefined) return undefined;
  const targets = await targetsOf(toolchain, root);
  const target =
    given === root
      ? chooseTarget(root, targets, calls.join(' '))
      : targets.find(({ folder, isSwiftLibrary }) => isSwiftLibrary && folder === given);
  if (!target) return undefined;

  const built = targets.filter(({ isTest }) => !isTest);
  const copy = await pinned(
    toolchain,
    copyOfPackage(
      root,
      built.map(({ folder }) => folder),
    ),
  );
  const nameOf = (file: string) => join(copy.root, relative(root, file));
  const unitsOf = ({ sources }: PackageTarget) =>
    sources
      .filter((file) => file.endsWith('.swift'))
      .map((file) => ({ name: nameOf(file), path: shownPath(file), source: readFileSync(file, 'utf8') }));
  const checked = unitsOf(target);
  return {
    module: target.module,
    checked,
    units: [...checked, ...built.filter((other) => other !== target).flatMap(unitsOf)],
    manifest: readFileSync(join(root, 'Package.swift'), 'utf8'),
    given: { paths: [path], host: toolchain.place.host },
    identity: keyOf({ files: copy.files, script: target.name }),
    async recipe(layout, flags) {
      const files = {
        ...copy.files,
        ...manifests(copy, target, layout, toolchain),
        ...Object.fromEntries(checked.map(({ name }) => [name, layout.sources[name] ?? ''])),
        ...inFolder(nameOf(target.folder), layout.added),
        ...inFolder(join(copy.root, PROGRAM), {
          ...ownSources(...ADAPTER_FILES),
          'main.swift': `import ${target.module}\n${layout.serve}\n`,
        }),
      };
      return swiftRecipe(toolchain, files, buildScript(toolchain, copy, flags));
    },
  };
}

const inFolder = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [join(folder, name), content]));

function manifests(
  { files, root }: PackageCopy,
  { name }: PackageTarget,
  { added }: Layout,
  { macOS }: Toolchain,
): Files {
  // A package for iOS alone would be built for the oldest macOS, which lacks what it uses.
  const addition = `
${macOS ? `package.platforms = [.macOS("${macOS}")]` : ''}
package.targets.first { $0.name == "${name}" }?.sources?.append(contentsOf: ${JSON.stringify(Object.keys(added))})
package.targets.append(.executableTarget(name: "${PROGRAM}", dependencies: [.target(name: "${name}")], path: "${PROGRAM}"))
`;
  const names = Object.keys(files).filter((name) => MANIFEST.test(relative(root, name)));
  return Object.fromEntries(
    names.map((name) => [name, withExecutableTargets(String(files[name])) + addition]),
  );
}

/** They came with version 5.4 of the manifest. */
const withExecutableTargets = (manifest: string) =>
  manifest.replace(/(swift-tools-version:\s*)5\.[0-3]\b[.\d]*/, '$15.4');

function buildScript({ swift }: Toolchain, { root }: PackageCopy, flags: string[]): string {
  return `cd ${quote(`./${root}`)}
${swift} build -c release --product ${PROGRAM} ${shellJoin(flags.flatMap((flag) => ['-Xswiftc', flag]))}
cp .build/release/${PROGRAM} "$out/program"
for needed in .build/release/*.resources .build/release/*.bundle .build/release/*.so .build/release/*.dylib; do
  [ ! -e "$needed" ] || cp -R "$needed" "$out"
done`;
}
