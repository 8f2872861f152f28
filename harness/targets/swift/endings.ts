/** What is made of a program's last words. */
import type { Connection } from '../../places/connection.ts';
import { CannotCheck, describeLocation } from '../../problem.ts';
import { locateTrap } from './diagnostics.ts';
import { startProgram } from './program.ts';
import { locationIn, type Unit, unitNamed } from './project.ts';
import type { Toolchain } from './toolchain.ts';

/** swift/Adapter/JSON.swift prints it. */
const UNCOMPARABLE = /^The call gave a .*, which cannot be compared: .*$/m;

const TRACING = 'enable=yes,interactive=no,color=no,threads=crashed,registers=none,images=none,limit=24';
const TRACE = /\n?\*\*\* (?:Signal \d+|Program crashed).*/s;
const FRAME = / at (.+?):([1-9]\d*)(?::\d+)?$/gm;

/** An answer that cannot be compared is a fault of the call, not of the code. So that program is not started again. */
export function unlessUncomparable(start: () => Connection): () => Connection {
  let refusal: string | undefined;
  return () => {
    if (refusal) throw new CannotCheck(refusal);
    const connection = start();
    const ended = connection.ended.then((ending) => {
      refusal ??= UNCOMPARABLE.exec(ending.log)?.[0];
      return ending;
    });
    return { ...connection, ended };
  };
}

/** Two like traps would otherwise be merged into one, which has no line. */
export const tracingFlags = ({ macOS }: Toolchain) =>
  macOS ? [] : ['-g', '-Xcc', '-fno-omit-frame-pointer', '-Xllvm', '-enable-tail-merge=false'];

/**
 * A trap in the standard library, such as for `1...0`, names no line of theirs, so its backtrace is cut down to
 * the innermost that does. macOS traces only programs with an entitlement.
 */
export function startTraced(toolchain: Toolchain, folder: string, units: Unit[]): Connection {
  if (toolchain.macOS) return startProgram(toolchain, folder);
  const prelude = `${toolchain.prelude}\nexport SWIFT_BACKTRACE=${TRACING}`;
  const connection = startProgram({ ...toolchain, prelude }, folder);
  const ended = connection.ended.then((ending) => ({
    ...ending,
    log: ending.log.replace(TRACE, (trace) =>
      locateTrap(ending.log, units) ? '' : innermostFrame(trace, units),
    ),
  }));
  return { ...connection, ended };
}

function innermostFrame(trace: string, units: Unit[]): string {
  for (const [, name, line] of trace.matchAll(FRAME)) {
    const unit = unitNamed(name, units);
    if (unit) return `It stopped at ${describeLocation(locationIn(unit, Number(line)))}\n`;
  }
  return '';
}
