import type { Problem } from '../../result/problem.ts';
import { problemLines } from '../text/problem.ts';
import { indent, PLAIN } from './layout.ts';

export function problemsBlock(problems: Problem[], { bold, red } = PLAIN): string[] {
  return problems.flatMap((problem) => {
    const [first, ...rest] = problemLines(problem);
    return [`${bold(red('error:'))} ${first}`, ...indent(rest)];
  });
}
