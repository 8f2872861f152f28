import type { Drift } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { clip, number } from '../../text/words.ts';
import { codePoints } from '../wording/characters.ts';
import { type DriftView, describeShare } from '../wording/drift.ts';
import { describeAgain } from '../wording/failure.ts';
import { type Colours, columns, fill, indent, PLAIN, paragraphs } from './layout.ts';

const SCRIPTS_IN_TABLE = 6;
const SCRIPTS_IN_LINE = 2;

export function driftBlock(view: DriftView, colours = PLAIN): string[] {
  const { bold, red, yellow } = colours;
  const heading = `${bold((view.isWaived ? yellow : red)('DRIFT'))}  ${bold(view.headline)}`;
  if (view.isWaived) return [`${heading}: ${worstScripts(view)}`];
  return paragraphs([heading], indent(driftBody(view, colours)));
}

export function driftBody(view: DriftView, colours = PLAIN): string[] {
  const { finding, caveat, waysOn, scripts } = view;
  const { again } = scripts[0];
  return paragraphs(
    prose(`${finding} ${caveat}`),
    table(view, colours),
    otherScripts(scripts.slice(SCRIPTS_IN_TABLE)),
    prose(waysOn),
    again ? [`${colours.dim('Again:')}  ${visible(describeAgain(again))}`] : [],
  );
}

function table({ target, scripts }: DriftView, { dim }: Colours): string[] {
  const rows = scripts.slice(0, SCRIPTS_IN_TABLE).map((drift) => {
    const [expected, answer] = [drift.expected, drift.answers[target] ?? ''].map((text) => clip(text, 20));
    return [
      drift.script,
      describeShare(drift),
      number(drift.count),
      expected,
      answer,
      drift.affected ? `${drift.inputs[0]}  ${example(drift)}` : example(drift),
    ].map(visible);
  });
  const [heading, ...lines] = columns([
    ['Script', 'Affected', 'Cases', 'contract', visible(target), 'Example: a / b'],
    ...rows,
  ]);
  return [dim(heading), ...lines];
}

function worstScripts({ scripts }: DriftView): string {
  const named = scripts
    .slice(0, SCRIPTS_IN_LINE)
    .map((drift) => visible(drift.affected ? `${drift.script} (${describeShare(drift)})` : drift.script));
  return [...named, ...(scripts.length > SCRIPTS_IN_LINE ? ['…'] : [])].join(', ');
}

/** Two to a line, each with its example. */
function otherScripts(scripts: Drift[]): string[] {
  if (scripts.length === 0) return [];
  const cells = scripts.map((drift) => [
    visible(drift.script),
    `${clip(example(drift).replace(/U\+| \|/g, ''), 60)}  `,
  ]);
  const half = Math.ceil(cells.length / 2);
  return columns(cells.slice(0, half).map((left, row) => [...left, ...(cells[half + row] ?? [])]));
}

function example({ characters }: Drift): string {
  return characters.map((each) => codePoints(each) || '(empty)').join(' / ');
}

function prose(text: string): string[] {
  return fill(text.match(/(?:`[^`]*`|\S)+/g) ?? []);
}
