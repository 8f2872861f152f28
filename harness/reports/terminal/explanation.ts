import type { Edit, Explanation } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { abridge, counted } from '../../text/words.ts';
import { codePoints, glyphs } from '../wording/characters.ts';
import { editRuns } from '../wording/edits.ts';
import { detailLines } from '../wording/failure.ts';
import { answerLines, inputLines } from './case.ts';
import { type Colours, columns, indent, PLAIN, paragraphs } from './layout.ts';

/** What `edit-parity explain` prints. */
export function explanationView(explanation: Explanation, colours = PLAIN): string[] {
  const { edits = [], rule, findings } = explanation;
  return paragraphs(
    indent(inputLines(explanation, colours)),
    indent(editLines(edits, colours)),
    indent([...answerLines(explanation, colours), `${colours.dim('Rule:')} ${visible(rule)}`]),
    findings.flatMap((finding) => findingLines(finding, colours)),
  );
}

function editLines(edits: Edit[], { dim }: Colours): string[] {
  const rows = editRuns(edits).map(({ kind, a, b }) => {
    const sides = kind === 'substitute' || kind === 'swap' ? [a, b] : [kind === 'insert' ? b : a];
    const shown = sides.map(glyphs).join(' → ');
    if (kind === 'keep') return [dim(kind), dim(shown)];
    // The inputs above have all the code points.
    const numbers = sides.map(codePoints).join(' → ');
    return [kind, shown, numbers.length <= 60 ? numbers : ''];
  });
  return columns(abridge(rows, 20, ({ length }) => ['…', counted(length, 'more step')]));
}

function findingLines(
  { target, verdict, cause, details }: Explanation['findings'][number],
  { bold, green, red, yellow }: Colours,
): string[] {
  const [label, sentence] = {
    agrees: [green('PASS'), 'agrees with the contract.'],
    drifts: [yellow('DRIFT'), "disagrees, because its runtime's Unicode is not the contract's."],
    fails: [red('FAIL'), 'disagrees with the contract.'],
  }[verdict];
  const more = detailLines(cause ? [cause, ...details] : details);
  return [`${bold(label)}  ${visible(target)} ${sentence}`, ...indent(more)];
}
