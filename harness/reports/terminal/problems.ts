import type { Problem } from '../../problem.ts';
import { problemLines } from '../wording/problem.ts';
import { indent, PLAIN } from './layout.ts';

export function problemsBlock(problems: Problem[], { bold, red } = PLAIN): string[] {
  return problems.flatMap((problem) => {
    const [first, ...rest] = problemLines(problem);
    return [`${bold(red('error:'))} ${first}`, ...indent(rest)];
  });
}
