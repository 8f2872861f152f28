import { contrasted } from '../text/contrast.ts';
import { visible } from '../text/visible.ts';
import type { Difference } from './result.ts';

const LONGEST = 60;

/** A difference in few words, for a report and for the list of accepted ones. Both parts are `visible`. */
export function briefly({ inputs, options, answers, firstPlace }: Difference) {
  const texts = contrasted(inputs.slice(0, firstPlace ? 1 : 2), LONGEST).map((text) => `"${text}"`);
  const byTarget = firstPlace?.answers ?? answers;
  const shown = contrasted(Object.values(byTarget), LONGEST);
  const said = Object.keys(byTarget).map((name, index) => `${name} ${shown[index]}`);
  const context = firstPlace ? [`at place ${firstPlace.place}`] : options;
  return { inputs: visible(texts.join(' / ')), answers: visible([...context, ...said].join(', ')) };
}
