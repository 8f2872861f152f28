import { escapeScalar } from '../../text/hex.ts';

/** GitHub's runner obeys `##[` anywhere in a line of a log, and `::` at its start. */
export function inert(line: string): string {
  return line.replace(/(?<=##)\[|(?<=^ *):(?=:)/g, escapeScalar);
}

/** The same for a shell command, which must still run. A `#` is always in single quotes there. */
export function inertCommand(command: string): string {
  return command.replaceAll('##[', "##''[");
}
