import type { ShownCase } from '../../result/result.ts';
import { describeAnswers, describeCall, describeInputs } from '../wording/case.ts';
import { type Colours, columns, fill, PAGE_WIDTH, width } from './layout.ts';

/** Each input as characters and as code points: side by side where they fit. */
export function inputLines(shown: ShownCase, { dim }: Colours): string[] {
  if (shown.inputs.length === 0) return [];
  const inputs = describeInputs(shown);
  const beside = columns(
    inputs.map(({ label, glyphs, codePoints, size }) => [label, `${glyphs} `, codePoints, size && dim(size)]),
  );
  const stacked = inputs.flatMap(({ label, glyphs, codePoints, size }) => [
    [label, size ? `${glyphs}   ${dim(size)}` : glyphs],
    ...fill(codePoints ? codePoints.split(/(?<=\|) /) : []).map((line) => ['', line]),
  ]);
  const call = describeCall(shown);
  return [...(call ? [call] : []), ...(fits(beside) ? beside : columns(stacked))];
}

export function answerLines(shown: ShownCase, { bold }: Colours): string[] {
  const answers = describeAnswers(shown).map(([name, answer]) => [name, bold(answer)]);
  if (answers.length === 0) return [];
  const beside = [answers.map((pair) => pair.join(' ')).join(', ')];
  const areWords = answers.every(([, answer]) => !answer.includes(' '));
  return areWords && fits(beside) ? beside : columns(answers);
}

function fits(lines: string[]): boolean {
  return lines.every((line) => width(line) <= PAGE_WIDTH - 2);
}
