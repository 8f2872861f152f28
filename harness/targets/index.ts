import { realpathSync } from 'node:fs';
import type { Selection } from '../check/options.ts';
import { packagePath } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import type { Spec } from '../spec/spec.ts';
import { commandTarget } from './command.ts';
import { shippedScript, shippedSwift } from './shipped/swift.ts';
import { shippedTypeScript } from './shipped/typescript.ts';
import { buildSwift } from './swift/index.ts';
import { findToolchain } from './swift/toolchain.ts';
import type { Target } from './target.ts';
import { buildTypeScript } from './typescript/index.ts';

/** Builds all that is selected, at the same time. Each target rejects with CannotCheck on its own. */
export function prepareTargets(selection: Selection, spec: Spec): Promise<Target>[] {
  const { swift, call, ts, command, host } = selection;
  if (call !== undefined && swift.length === 0) {
    return [Promise.reject(new CannotCheck('--call says how to call Swift code, so it needs --swift.'))];
  }
  const chosen = [
    swift.length > 0 &&
      buildSwift({
        sources: swift,
        host,
        calls: [{ operation: 'distance', shape: 'pair', expression: call }],
      }).then((program) => ({ ...program, name: 'Swift' })),
    ts !== undefined &&
      buildTypeScript({ sources: [ts], calls: [{ operation: 'distance', shape: 'pair' }] }).then(
        (program) => ({ ...program, name: 'TypeScript' }),
      ),
    command !== undefined && Promise.resolve(commandTarget(command)),
  ].filter((target) => target !== false);
  return (chosen.length > 0 ? chosen : shippedTargets(spec, host)).map((target) => target.catch(blameFile));
}

/** A file that cannot be read is the user's to mend, not a fault of ours. */
function blameFile(error: NodeJS.ErrnoException): never {
  throw error.syscall ? new CannotCheck(error.message) : error;
}

function shippedTargets(spec: Spec, host?: string): Promise<Target>[] {
  const foreign = realpathSync(spec.directory) === realpathSync(packagePath('spec')) ? undefined : spec;
  const toolchain = findToolchain(host);
  return [
    shippedTypeScript(foreign),
    toolchain.then((found) => shippedSwift(found, foreign)),
    toolchain.then((found) => shippedScript(found, foreign)),
  ];
}
