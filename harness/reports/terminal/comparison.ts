import type { ComparisonView } from '../wording/comparison.ts';
import { columns, indent, PAGE_WIDTH, PLAIN, paragraphs, width } from './layout.ts';

export function comparisonBlock(view: ComparisonView, colours = PLAIN): string[] {
  const { bold, green, red, yellow } = colours;
  const label = {
    differ: red('DIFFER'),
    accepted: yellow('KNOWN'),
    agree: green('AGREE'),
    unfinished: red('UNFINISHED'),
  }[view.state];
  return paragraphs([`${bold(label)}  ${bold(view.headline)}`], indent(comparisonBody(view, colours)));
}

function comparisonBody({ lines, notes }: ComparisonView, { dim } = PLAIN): string[] {
  const beside = columns(lines.map(({ where, inputs, answers }) => [inputs, answers, dim(where)]));
  const stacked = lines.flatMap(({ where, inputs, answers }) => [
    `${inputs}  ${dim(where)}`,
    `    ${answers}`,
  ]);
  return paragraphs(beside.every((line) => width(line) <= PAGE_WIDTH + 10) ? beside : stacked, notes);
}
