import { describeLocation } from '../../problem.ts';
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
  const accepted = result.suites
    .flatMap(({ tallies }) => Object.values(tallies))
    .reduce((sum, { accepted = 0 }) => sum + accepted, 0);
  const gone = result.comparisons.flatMap(({ gone }) => gone).reduce((sum, { count }) => sum + count, 0);
  const sentences = [
    outcome(result, accepted),
    named && `Ran ${counted(cases, 'case')} on ${named}`,
    accepted > 0 && `Accepted: ${counted(accepted, 'known difference')}`,
    gone > 0 && `Gone: ${counted(gone, 'known difference')}`,
    result.verdict === 'pass' && describeReach(result),
    skipped.length > 0 && `Not run: ${skipped.join('; ')}`,
    waivers.length > 0 && `Waivers: ${waivers.join(', ')}`,
  ];
  return visible(sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' '));
}

function describeReach({ targets, unreached }: Result): string {
  const measured = targets.filter(({ isMeasured }) => isMeasured).map(({ name }) => name);
  const lines = abridge(unreached.map(describeLocation), 12, ({ length }) => `${number(length)} more`);
  if (lines.length > 0) return `No case reached ${lines.join(', ')}`;
  return measured.length > 0 ? `Every branch of ${listed(measured)} ran` : '';
}

function outcome(result: Result, accepted: number): string {
  const { verdict, failures, drift, errors } = result;
  const onlyCompares = result.comparisons.length > 0 && !result.run.contract;
  if (verdict === 'pass' && onlyCompares)
    return accepted > 0 ? 'They agree but for known differences' : 'They agree';
  if (verdict === 'pass') return drift.length > 0 ? 'Conforms but for drift' : 'Conforms';
  const failing = failures.map(({ target }) => target);
  const drifting = drift.flatMap(({ target, isWaived }) => (isWaived ? [] : target));
  const countOf = (target: string) => counted(failing.filter((each) => each === target).length, 'failure');
  const faults = [
    ...[...new Set(failing)].map((target) => `${countOf(target)} in ${target}`),
    ...[...new Set(drifting)].map((target) => `drift in ${target}`),
    ...(errors.length > 0 ? [counted(errors.length, 'error')] : []),
  ];
  return `${verdict === 'fail' ? (onlyCompares ? 'They do not agree' : 'Does not conform') : 'Could not be checked'}: ${faults.join(', ')}`;
}
