import type { Result } from '../../result/result.ts';
import { isDriftWaived } from './drift.ts';
import { visible } from './visible.ts';
import { abridge, counted, number } from './words.ts';

/** One line: the outcome, the files that were checked, and every waiver in force. */
export function describeVerdict(result: Result): string {
  const { targets, waivers } = result;
  const files = [...new Set(targets.flatMap((target) => target.files))];
  const named = abridge(files, 12, ({ length }) => `${number(length)} more`).join(', ');
  return visible(
    [
      outcome(result),
      ...(named ? [`${result.cases > 0 ? 'Checked' : 'Files:'} ${named}.`] : []),
      ...(waivers.length > 0 ? [`Waivers: ${waivers.join(', ')}.`] : []),
    ].join(' '),
  );
}

function outcome(result: Result): string {
  const { verdict, cases, failures, drift, errors } = result;
  if (verdict === 'pass') return `Conforms in ${counted(cases, 'case')}.`;
  const faults = [
    ...(failures.length > 0 ? [counted(failures.length, 'failure')] : []),
    ...(drift.length > 0 && !isDriftWaived(result) ? ['drift'] : []),
    ...(errors.length > 0 ? [counted(errors.length, 'error')] : []),
  ].join(' and ');
  const extent = cases > 0 ? ` in ${counted(cases, 'case')}` : '';
  return `${verdict === 'fail' ? 'Does not conform' : 'Could not be checked'}: ${faults}${extent}.`;
}
