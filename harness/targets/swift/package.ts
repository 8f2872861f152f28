import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { quote } from 'shlex';
import type { Files } from '../../places/cache.ts';
import { shownPath } from '../../shown-path.ts';
import { buildFitted, USERS_FLAGS, type UsersBuild } from './fit.ts';
import { DEFAULT_CALL, SERVE, withCall } from './glue.ts';
import { copyOfPackage, type PackageCopy, packageAbove } from './package-files.ts';
import { chooseTarget, type PackageTarget, targetsOf } from './package-targets.ts';
import { ownSources, swiftRecipe } from './program.ts';
import { MANIFEST } from './sources.ts';
import type { Toolchain } from './toolchain.ts';

const PROGRAM = 'EditParityProgram';

/**
 * Builds a SwiftPM package's target, if `path` is a package or the folder of one of its libraries.
 * In a copy, the target gains one public function, and the package a program that serves it.
 */
export async function buildPackage(
  toolchain: Toolchain,
  path: string,
  call?: string,
): Promise<UsersBuild | undefined> {
  const given = resolve(path);
  const root = packageAbove(given);
  if (root === undefined) return undefined;
  const targets = await targetsOf(toolchain, root);
  const target =
    given === root
      ? chooseTarget(root, targets, call ?? DEFAULT_CALL)
      : targets.find(({ folder, isSwiftLibrary }) => isSwiftLibrary && folder === given);
  if (!target) return undefined;

  const built = targets.filter(({ isTest }) => !isTest);
  const copy = copyOfPackage(
    root,
    built.map(({ folder }) => folder),
  );
  const unitOf = (file: string) => ({
    name: join(copy.root, relative(root, file)),
    path: shownPath(file),
    source: readFileSync(file, 'utf8'),
  });
  const own = target.sources.map(unitOf);
  const units = [...own, ...built.flatMap((other) => (other === target ? [] : other.sources.map(unitOf)))];
  const folder = await buildFitted(toolchain, {
    units,
    call,
    fit: { caller: own[0].name },
    recipeFor(fit) {
      const { name, source } = own.find(({ name }) => name === fit.caller) ?? own[0];
      const files = {
        ...withProgram(copy, target, toolchain),
        [name]: withCall(source, call ?? DEFAULT_CALL, fit),
      };
      return swiftRecipe(toolchain, files, buildScript(toolchain, copy));
    },
  });
  return { folder, units, checked: own };
}

function withProgram({ files, root }: PackageCopy, target: PackageTarget, { macOS }: Toolchain): Files {
  const program = {
    ...ownSources('Driver/Transport.swift', 'Adapter/Adapter.swift'),
    'main.swift': `import ${target.module}\n${SERVE}\n`,
  };
  // A package for iOS alone would be built for the oldest macOS, which lacks what it uses.
  const addition = `
${macOS ? `package.platforms = [.macOS("${macOS}")]` : ''}
package.targets.append(.executableTarget(name: "${PROGRAM}", dependencies: [.target(name: "${target.name}")], path: "${PROGRAM}"))
`;
  const manifests = Object.keys(files).filter((name) => MANIFEST.test(relative(root, name)));
  return {
    ...files,
    ...Object.fromEntries(
      manifests.map((name) => [name, withExecutableTargets(String(files[name])) + addition]),
    ),
    ...Object.fromEntries(
      Object.entries(program).map(([name, source]) => [join(root, PROGRAM, name), source]),
    ),
  };
}

/** They came with version 5.4 of the manifest. */
const withExecutableTargets = (manifest: string) =>
  manifest.replace(/(swift-tools-version:\s*)5\.[0-3]\b[.\d]*/, '$15.4');

function buildScript({ swift }: Toolchain, { root }: PackageCopy): string {
  return `cd ${quote(`./${root}`)}
${swift} build -c release --product ${PROGRAM} ${USERS_FLAGS.map((flag) => `-Xswiftc ${flag}`).join(' ')}
cp .build/release/${PROGRAM} "$out/program"
for needed in .build/release/*.resources .build/release/*.bundle .build/release/*.so .build/release/*.dylib; do
  [ ! -e "$needed" ] || cp -R "$needed" "$out"
done`;
}
