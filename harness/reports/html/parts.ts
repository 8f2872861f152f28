import { codePoints, glyphs } from '../wording/characters.ts';
import { html, type Markup } from './markup.ts';

/** `bdi` keeps right-to-left text from reordering its neighbours. */
export function specimen(characters: string[]): Markup {
  return html`<bdi>${glyphs(characters)}</bdi><small>${codePoints(characters)}</small>`;
}

export function definitions(facts: [label: string, fact: string | Markup][], style = ''): Markup {
  const entries = facts.map(([label, fact]) => html`<dt>${label}</dt><dd>${fact}</dd>`);
  return html`${facts.length > 0 && html`<dl class="${style}">${entries}</dl>`}`;
}

export function table(headings: string[], rows: Markup[]): Markup {
  return html`<div class="scroll"><table>
    ${headings.length > 0 && html`<tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr>`}
    ${rows.map((row) => html`<tr>${row}</tr>`)}
  </table></div>`;
}
