import { comparedName } from '../../operations/compared.ts';
import type { ShownCase } from '../../result/result.ts';
import { contrasted } from '../../text/contrast.ts';
import { visible } from '../../text/visible.ts';
import { abridge, clip, counted, number } from '../../text/words.ts';
import { codePoints, glyphs } from './characters.ts';

export interface InputView {
  label: string;
  glyphs: string;
  codePoints: string;
  /** Empty for an input that is short enough to count by eye. */
  size: string;
}

export function describeInputs({ inputs, labels, characters }: ShownCase): InputView[] {
  const shown = abridge([...inputs.keys()], 8, ({ length }) => -length);
  return shown.map((index) =>
    index < 0
      ? { label: '…', glyphs: `${number(-index)} more`, codePoints: '', size: '' }
      : {
          label: visible(labels[index]),
          glyphs: glyphs(characters[index]),
          codePoints: codePoints(characters[index]),
          size: describeSize(inputs[index], characters[index]),
        },
  );
}

/** The operation and its other arguments. Empty where the heading says it all. */
export function describeCall({ operation, options }: ShownCase): string {
  const isPlain = operation === 'distance' || operation.startsWith(comparedName(''));
  return clip(visible([...(isPlain ? [] : [operation]), ...options].join(', ')), 300);
}

/** The reference's answer, then each target's. */
export function describeAnswers({
  reference = 'contract',
  expected,
  answers,
}: ShownCase): [name: string, answer: string][] {
  const given = Object.entries({ [reference]: expected, ...answers }).filter(([, answer]) => answer !== '');
  const shown = contrasted(
    given.map(([, answer]) => visible(answer)),
    300,
  );
  return given.map(([name], index) => [visible(name), shown[index]]);
}

function describeSize(input: string, characters: string[]): string {
  if ([...input].length < 8) return '';
  return `${counted(characters.length, 'character')}, ${counted(Buffer.byteLength(input), 'byte')}`;
}
