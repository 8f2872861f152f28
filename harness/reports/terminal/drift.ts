import type { Drift } from '../../result/result.ts';
import { codePoints } from '../text/characters.ts';
import type { DriftView } from '../text/drift.ts';
import { describeAgain } from '../text/failure.ts';
import { visible } from '../text/visible.ts';
import { clip, number } from '../text/words.ts';
import { type Colours, columns, fill, indent, PLAIN, paragraphs } from './layout.ts';

const SCRIPTS_IN_TABLE = 8;

export function driftBlock(view: DriftView, colours = PLAIN): string[] {
  const { bold, red, yellow } = colours;
  const heading = `${bold((view.isWaived ? yellow : red)('DRIFT'))}  ${bold(view.headline)}`;
  return paragraphs([heading], indent(driftBody(view, colours)));
}

export function driftBody(view: DriftView, colours = PLAIN): string[] {
  const { finding, caveat, waysOn, scripts } = view;
  const rest = scripts.slice(SCRIPTS_IN_TABLE).map((drift) => `${visible(drift.script)} (${brief(drift)})`);
  const { again } = scripts[0];
  return paragraphs(
    [finding, caveat].flatMap((sentence) => fill(sentence.split(' '))),
    table(view, colours),
    rest.length > 0 ? fill(['Also:', ...rest], '  ') : [],
    waysOn.flatMap((sentence) => fill(sentence.split(' '))),
    again ? [`${colours.dim('Again:')}  ${visible(describeAgain(again))}`] : [],
  );
}

function table({ target, scripts }: DriftView, { dim }: Colours): string[] {
  const rows = scripts.slice(0, SCRIPTS_IN_TABLE).map((drift) => {
    const [expected, answer] = [drift.expected, drift.answers[target] ?? ''].map((text) => clip(text, 20));
    const example = drift.characters.map((characters) => codePoints(characters) || '(empty)');
    return [drift.script, number(drift.count), expected, answer, example.join('  against  ')].map(visible);
  });
  const [heading, ...lines] = columns([['Script', 'Cases', 'contract', visible(target), 'Example'], ...rows]);
  return [dim(heading), ...lines];
}

function brief({ characters }: Drift): string {
  const shown = characters.filter(({ length }) => length > 0).map(codePoints);
  return shown.join(', ').replace(/U\+| \|/g, '');
}
