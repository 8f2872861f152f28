import { visible } from '../../text/visible.ts';
import { number } from '../../text/words.ts';
import { type DriftView, describeShare } from '../wording/drift.ts';
import { html, type Markup } from './markup.ts';
import { specimen, table } from './parts.ts';

export function driftArticle({ target, headline, finding, caveat, waysOn, scripts }: DriftView): Markup {
  const rows = scripts.map((drift) => {
    const {
      script,
      count,
      characters: [a = [], b = []],
      expected,
      answers,
    } = drift;
    const cells = [visible(script), describeShare(drift), number(count), specimen(a), specimen(b)];
    return html`${[...cells, visible(expected), visible(answers[target] ?? '')].map((cell) => html`<td>${cell}</td>`)}`;
  });
  return html`<article>
    <h3>${headline}</h3>
    ${[finding, caveat, waysOn].map((sentence) => sentence && html`<p>${withCode(sentence)}</p>`)}
    ${table(['Script', 'Affected', 'Cases', 'a', 'b', 'contract', visible(target)], rows)}
  </article>`;
}

function withCode(sentence: string): (string | Markup)[] {
  return sentence.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
