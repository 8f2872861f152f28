import type { ComparisonView } from '../wording/comparison.ts';
import { html, type Markup } from './markup.ts';
import { table } from './parts.ts';

export function comparisonArticle({ headline, lines, notes }: ComparisonView): Markup {
  const rows = lines.map(
    ({ where, inputs, answers }) => html`<td dir="auto">${inputs}</td><td>${answers}</td><td>${where}</td>`,
  );
  return html`<article>
    <h3>${headline}</h3>
    ${rows.length > 0 && table(['Text', 'Answers', 'Where'], rows)}
    ${notes.map((note) => html`<p>${note}</p>`)}
  </article>`;
}
