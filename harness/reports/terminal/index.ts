import type { Result } from '../../result/result.ts';
import { describeComparisons } from '../wording/comparison.ts';
import { describeDrift } from '../wording/drift.ts';
import { recordRows } from '../wording/record.ts';
import { describeTallies } from '../wording/tallies.ts';
import { describeVerdict } from '../wording/verdict.ts';
import { comparisonBlock } from './comparison.ts';
import { driftBlock } from './drift.ts';
import { failureBlock, failureHeading } from './failure.ts';
import { type Colours, columns, indent, PLAIN, paragraphs } from './layout.ts';
import { problemsBlock } from './problems.ts';

const FAILURES_IN_FULL = 10;

/** The verdict comes last, where it stays in sight. */
export function terminalReport(result: Result, colours = PLAIN): string[] {
  const { failures, errors, verdict } = result;
  const { bold, dim, green, red } = colours;
  const rest = failures.slice(FAILURES_IN_FULL).map((failure) => failureHeading(failure, colours));
  const record = recordRows(result).map(([label, fact]) => [dim(label), fact]);
  return paragraphs(
    ...describeComparisons(result).map((view) => comparisonBlock(view, colours)),
    ...failures.slice(0, FAILURES_IN_FULL).map((failure) => failureBlock(failure, colours)),
    rest.length > 0 ? [...rest, dim('--html and --json show these in full.')] : [],
    ...describeDrift(result).map((view) => driftBlock(view, colours)),
    indent(talliesTable(result, colours)),
    result.targets.length > 0 ? indent(columns(record)) : [],
    problemsBlock(errors, colours),
    [`${bold((verdict === 'pass' ? green : red)(verdict.toUpperCase()))}  ${describeVerdict(result)}`],
  );
}

function talliesTable(result: Result, { dim, green, red, yellow }: Colours): string[] {
  if (result.cases === 0) return [];
  const paint = { pass: green, fail: red, waived: yellow, absent: dim };
  const { targets, rows } = describeTallies(result);
  const body = rows.map(({ suite, cells }) => [suite, ...cells.map(({ text, state }) => paint[state](text))]);
  return columns([['Suite', ...targets].map(dim), ...body], '   ');
}
