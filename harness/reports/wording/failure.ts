import { describeLocation } from '../../problem.ts';
import type { Failure } from '../../result/result.ts';
import { visible, visibleLines } from '../../text/visible.ts';
import { abridge, clip, counted } from '../../text/words.ts';
import { inertCommand } from './inert.ts';

export function failureHeadline({ target, title, count }: Failure): string {
  return visible(`${target}: ${title}${count > 1 ? `, ${counted(count, 'case')} like it` : ''}`);
}

/** What is known of a failure besides its case, each under a label. */
export function failureFacts({
  cure,
  rule,
  fixture,
  location,
  again,
}: Failure): [label: string, fact: string][] {
  const facts = {
    Cure: cure,
    Rule: rule,
    Fixture: fixture,
    Where: location && describeLocation(location),
    Again: again && describeAgain(again),
  };
  return Object.entries(facts).flatMap(([label, fact]) => (fact ? [[label, visible(fact)]] : []));
}

export function describeAgain(command: string): string {
  return command.length > 4000 ? 'The command is too long to show; --json has it.' : inertCommand(command);
}

export function detailLines(details: string[]): string[] {
  const lines = details.flatMap(visibleLines).map((line) => clip(line, 400));
  return abridge(lines, 14, ({ length }) => `… ${counted(length, 'more line')}; --json has them`);
}
