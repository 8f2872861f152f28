import type { Failure } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { detailLines, failureFacts, failureHeadline } from '../wording/failure.ts';
import { answerLines, inputLines } from './case.ts';
import { type Colours, columns, indent, PLAIN, paragraphs } from './layout.ts';

export function failureBlock(failure: Failure, colours = PLAIN): string[] {
  return paragraphs([failureHeading(failure, colours)], indent(failureBody(failure, colours)));
}

export function failureHeading(failure: Failure, { red, bold }: Colours): string {
  const suite = failure.suite && `${visible(failure.suite)}   `;
  return `${bold(red('FAIL'))}  ${suite}${bold(failureHeadline(failure))}`;
}

export function failureBody(failure: Failure, colours = PLAIN): string[] {
  return paragraphs(
    inputLines(failure, colours),
    [...answerLines(failure, colours), ...(failure.cause ? [visible(failure.cause)] : [])],
    detailLines(failure.details),
    columns(failureFacts(failure).map(([label, fact]) => [colours.dim(`${label}:`), fact])),
  );
}
