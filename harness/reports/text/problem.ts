import { describeProblem, type Problem } from '../../result/problem.ts';
import { visibleLines } from './visible.ts';
import { abridge, clip, counted } from './words.ts';

export function problemLines(problem: Problem): string[] {
  const lines = visibleLines(describeProblem(problem)).map((line) => clip(line, 1000));
  return abridge(lines, 60, ({ length }) => `… ${counted(length, 'more line')}`);
}
