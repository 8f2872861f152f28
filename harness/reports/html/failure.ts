import type { Edit, Failure } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { describeAnswers, describeCall, describeInputs } from '../wording/case.ts';
import { type EditRun, editRuns } from '../wording/edits.ts';
import { detailLines, failureFacts, failureHeadline } from '../wording/failure.ts';
import { html, type Markup } from './markup.ts';
import { definitions, specimen, table } from './parts.ts';

const MOST_COLUMNS = 12;

export function failureArticle(failure: Failure): Markup {
  const { suite, inputs, cause, details } = failure;
  const call = inputs.length > 0 && describeCall(failure);
  const facts = failureFacts(failure).map(([label, fact]): [string, string | Markup] => [
    label,
    label === 'Again' ? html`<code>${fact}</code>` : fact,
  ]);
  return html`<article>
    <h3>${failureHeadline(failure)} <span>${visible(suite)}</span></h3>
    ${call && html`<p>${call}</p>`}
    ${inputs.length > 0 && (aligned(failure.edits) ?? listed(failure))}
    ${definitions(describeAnswers(failure), 'answers')}
    ${cause && html`<p>${visible(cause)}</p>`}
    ${details.length > 0 && html`<pre>${detailLines(details).join('\n')}</pre>`}
    ${definitions(facts)}
  </article>`;
}

/** A column for each edit or, in a long pair, for each run of like edits. */
function aligned(edits: Edit[] = []): Markup | undefined {
  const steps = edits.length <= MOST_COLUMNS ? edits.flatMap((edit) => editRuns([edit])) : editRuns(edits);
  if (steps.length === 0 || steps.length > MOST_COLUMNS) return undefined;
  const cell = (step: EditRun, side: 'a' | 'b') =>
    html`<td class="${step.kind}">${step[side].length > 0 && specimen(step[side])}</td>`;
  const row = (side: 'a' | 'b') =>
    html`<tr><th scope="row">${side}</th>${steps.map((step) => cell(step, side))}</tr>`;
  return html`<div class="scroll"><table class="aligned">
    ${row('a')}${row('b')}
    <tr class="steps"><td></td>${steps.map(({ kind }) => html`<td>${kind}</td>`)}</tr>
  </table></div>`;
}

function listed(failure: Failure): Markup {
  const rows = describeInputs(failure).map(
    ({ label, glyphs, codePoints, size }) =>
      html`<th scope="row">${label}</th><td><bdi>${glyphs}</bdi><small>${codePoints}</small></td><td>${size}</td>`,
  );
  return table([], rows);
}
