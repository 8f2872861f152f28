import { describeProblem, type Problem } from '../../problem.ts';
import { visibleLines } from '../../text/visible.ts';
import { abridge, clip, counted } from '../../text/words.ts';

export function problemLines(problem: Problem): string[] {
  const lines = visibleLines(describeProblem(problem)).map((line) => clip(line, 1000));
  return abridge(lines, 60, ({ length }) => `… ${counted(length, 'more line')}`);
}
