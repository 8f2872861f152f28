import type { Result } from '../../result/result.ts';
import { describeComparisons } from '../wording/comparison.ts';
import { describeDrift } from '../wording/drift.ts';
import { problemLines } from '../wording/problem.ts';
import { recordRows } from '../wording/record.ts';
import { describeTallies } from '../wording/tallies.ts';
import { describeVerdict } from '../wording/verdict.ts';
import { comparisonArticle } from './comparison.ts';
import { driftArticle } from './drift.ts';
import { failureArticle } from './failure.ts';
import { html, type Markup } from './markup.ts';
import { definitions, table } from './parts.ts';
import { STYLE } from './style.ts';

/** One page that runs no script and loads nothing. */
export function htmlReport(result: Result): string {
  const { verdict, errors, failures } = result;
  const problems = errors.map((problem) => html`<pre>${problemLines(problem).join('\n')}</pre>`);
  return html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>edit-parity: ${verdict}</title>
    ${STYLE}
    <header>
      <h1>edit-parity: <span class="${verdict}">${verdict}</span></h1>
      <p>${describeVerdict(result)}</p>
    </header>
    <main>
      ${section('Errors', problems)}
      ${section('Comparisons', describeComparisons(result).map(comparisonArticle))}
      ${section('Suites', result.cases > 0 ? [talliesTable(result)] : [])}
      ${section('Failures', failures.map(failureArticle))}
      ${section('Drift', describeDrift(result).map(driftArticle))}
      ${section('Record', [definitions(recordRows(result))])}
    </main>
    </html>
  `.html;
}

function section(title: string, parts: Markup[]): Markup | false {
  return parts.length > 0 && html`<section id="${title.toLowerCase()}"><h2>${title}</h2>${parts}</section>`;
}

function talliesTable(result: Result): Markup {
  const { targets, rows } = describeTallies(result);
  const body = rows.map(
    ({ suite, cells }) =>
      html`<td>${suite}</td>${cells.map(({ text, state }) => html`<td class="${state}">${text}</td>`)}`,
  );
  return table(['Suite', ...targets], body);
}
