import type { Result } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { abridge, counted, listed, number } from '../../text/words.ts';

/** One line: the outcome, the files that were checked, what was not run, and every waiver in force. */
export function describeVerdict(result: Result): string {
  const { cases, targets, skipped } = result;
  const waivers = result.waivers.map((waiver) => {
    const excused = targets.filter(({ waivers }) => waivers?.includes(waiver)).map(({ name }) => name);
    return [0, targets.length].includes(excused.length) ? waiver : `${waiver} for ${listed(excused)}`;
  });
  const files = [...new Set(targets.flatMap((target) => target.files))];
  const named = abridge(files, 12, ({ length }) => `${number(length)} more`).join(', ');
  const sentences = [
    outcome(result),
    named && `Ran ${counted(cases, 'case')} on ${named}`,
    skipped.length > 0 && `Not run: ${skipped.join('; ')}`,
    waivers.length > 0 && `Waivers: ${waivers.join(', ')}`,
  ];
  return visible(sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' '));
}

function outcome(result: Result): string {
  const { verdict, failures, drift, errors } = result;
  if (verdict === 'pass') return drift.length > 0 ? 'Conforms but for drift' : 'Conforms';
  const failing = failures.map(({ target }) => target);
  const drifting = drift.flatMap(({ target, isWaived }) => (isWaived ? [] : target));
  const countOf = (target: string) => counted(failing.filter((each) => each === target).length, 'failure');
  const faults = [
    ...[...new Set(failing)].map((target) => `${countOf(target)} in ${target}`),
    ...[...new Set(drifting)].map((target) => `drift in ${target}`),
    ...(errors.length > 0 ? [counted(errors.length, 'error')] : []),
  ];
  return `${verdict === 'fail' ? 'Does not conform' : 'Could not be checked'}: ${faults.join(', ')}`;
}
