import { CommanderError } from 'commander';
import picocolors from 'picocolors';
import { CannotCheck, type Problem } from '../problem.ts';
import { problemsBlock } from '../reports/terminal/problems.ts';
import { inert } from '../reports/wording/inert.ts';

/** The lines must be `visible` already. */
export function print(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${inert(line)}\n`).join(''));
}

export function printProblems(problems: Problem[]): void {
  print(problemsBlock(problems, coloursOf(process.stderr)), process.stderr);
}

export function coloursOf(stream: NodeJS.WriteStream) {
  return picocolors.createColors(Boolean(stream.isTTY && stream.hasColors()));
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof CannotCheck) return error.problems;
  if (error instanceof CommanderError) return [{ message: error.message.replace(/^error: /, '') }];
  if (error instanceof Error && 'syscall' in error) return [{ message: error.message }];
  return [{ message: `edit-parity stopped unexpectedly: ${error instanceof Error ? error.stack : error}` }];
}
