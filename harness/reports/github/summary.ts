import type { Result } from '../../result/result.ts';
import { counted } from '../../text/words.ts';
import { comparisonBlock } from '../terminal/comparison.ts';
import { driftBlock } from '../terminal/drift.ts';
import { failureBlock } from '../terminal/failure.ts';
import { columns, paragraphs } from '../terminal/layout.ts';
import { problemsBlock } from '../terminal/problems.ts';
import { describeComparisons } from '../wording/comparison.ts';
import { describeDrift } from '../wording/drift.ts';
import { recordRows } from '../wording/record.ts';
import { describeTallies } from '../wording/tallies.ts';
import { describeVerdict } from '../wording/verdict.ts';

// GitHub rejects a summary over 1 MiB, and the step may have more to say.
const MOST_BYTES = 256 * 1024;
const ICONS = { pass: '✅', fail: '❌', error: '❌', waived: '⚠️', absent: '' };

/** Markdown. Whatever a user or a target wrote is in a code block. */
export function stepSummary(result: Result): string {
  const findings = [
    ...describeComparisons(result).map((view) => comparisonBlock(view)),
    ...result.errors.map((problem) => problemsBlock([problem])),
    ...result.failures.map((failure) => failureBlock(failure)),
    ...describeDrift(result).map((view) => driftBlock(view)),
  ];
  const shown = withinBudget(findings.map(codeBlock));
  const omitted = findings.length - shown.length;
  const lines = paragraphs(
    [`## ${ICONS[result.verdict]} edit-parity: ${result.verdict}`],
    codeBlock([describeVerdict(result)]),
    result.cases > 0 ? talliesTable(result) : [],
    ...shown,
    omitted > 0 ? [`The HTML and JSON reports have ${counted(omitted, 'more finding')}.`] : [],
    codeBlock(columns(recordRows(result))),
  );
  return `${lines.join('\n')}\n\n`;
}

function talliesTable(result: Result): string[] {
  const { targets, rows } = describeTallies(result);
  const heading = ['Suite', ...targets].map(escapeMarkdown);
  const body = rows.map(({ suite, cells }) => [
    escapeMarkdown(suite),
    ...cells.map(({ text, state }) => `${ICONS[state]} ${text}`.trim()),
  ]);
  return [heading, heading.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
}

function codeBlock(lines: string[]): string[] {
  const runs = lines.join('\n').match(/`+/g) ?? [];
  const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  return [`${fence}text`, ...lines, fence];
}

function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function withinBudget(blocks: string[][]): string[][] {
  let bytes = 0;
  return blocks.filter((lines) => {
    bytes += Buffer.byteLength(lines.join('\n'));
    return bytes <= MOST_BYTES;
  });
}
