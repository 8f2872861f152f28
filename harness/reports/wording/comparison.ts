import { describeLocation } from '../../problem.ts';
import { briefly } from '../../result/difference.ts';
import type { ComparisonSummary, Difference, Result } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { counted, listed, number } from '../../text/words.ts';

/** One comparison, as every report leads with it. All its text is `visible`. */
export interface ComparisonView {
  suite: string;
  state: 'agree' | 'differ' | 'accepted' | 'unfinished';
  headline: string;
  /** A few of the team's lines that differ. */
  lines: { where: string; inputs: string; answers: string }[];
  notes: string[];
}

/** The comparisons that differ share the first screen. */
const LINES = { inAll: 12, atLeast: 5 };

export function describeComparisons(result: Result): ComparisonView[] {
  const failing = result.differences.filter(({ status }) => status !== 'accepted');
  const sharing = new Set(failing.map(({ comparison }) => comparison)).size;
  const most = Math.max(LINES.atLeast, Math.floor(LINES.inAll / sharing));
  return result.comparisons.flatMap((summary, index) => {
    const tallies = Object.values(result.suites.find(({ name }) => name === summary.suite)?.tallies ?? {});
    if (tallies.length === 0) return [];
    const [failed, accepted] = (['failed', 'accepted'] as const).map((key) =>
      tallies.reduce((sum, tally) => sum + (tally[key] ?? 0), 0),
    );
    const own = failing.filter(({ comparison }) => comparison === summary.name);
    const shown = oneForEachLine(own, most);
    const { state, finding } = findingOf(summary, own.length > 0, failed, accepted);
    const later = result.comparisons.slice(index + 1).flatMap(({ caveats }) => caveats);
    const notes = [
      state === 'differ' ? describeVaried(summary) : [],
      own.length > shown.length ? `--json has all ${counted(own.length, 'difference')} on your data.` : [],
      failed > 0 && accepted > 0 ? `Accepted besides: ${counted(accepted, 'known difference')}.` : [],
      describeExtent(summary),
      summary.caveats.filter((caveat) => !later.includes(caveat)),
    ];
    return {
      suite: summary.suite,
      state,
      headline: visible(`${summary.name}: ${listed(summary.targets)} ${finding}`),
      lines: shown.map(lineOf),
      notes: notes.flat().map(visible),
    };
  });
}

function findingOf(
  summary: ComparisonSummary,
  differsOnData: boolean,
  failed: number,
  accepted: number,
): { state: ComparisonView['state']; finding: string } {
  const [typed, varied] = [shareOf(summary, 'asTyped'), shareOf(summary, 'varied')];
  if (differsOnData) {
    const extent = typed ? `${typed} as typed` : `${varied} with a typo or another spelling`;
    return { state: 'differ', finding: `differ on ${extent}` };
  }
  if (!summary.isWhole) return { state: 'unfinished', finding: 'could not be compared in full' };
  if (failed > 0) return { state: 'differ', finding: `differ on ${counted(failed, 'case')}` };
  if (accepted === 0) return { state: 'agree', finding: 'agree' };
  return { state: 'accepted', finding: `agree but for ${counted(accepted, 'accepted difference')}` };
}

function shareOf({ files }: ComparisonSummary, key: 'asTyped' | 'varied'): string {
  const differing = files.filter((file) => file[key] > 0);
  return listed(differing.map((file) => `${number(file[key])} of ${number(file.lines)} ${file.kind}`));
}

function describeVaried(summary: ComparisonSummary): string[] {
  const [typed, varied] = [shareOf(summary, 'asTyped'), shareOf(summary, 'varied')];
  return typed && varied ? [`They also differ on ${varied} with a typo or another spelling.`] : [];
}

function describeExtent({ gone, notes, queries }: ComparisonSummary): string[] {
  return [
    ...gone.map(
      ({ target, cause, count }) =>
        `Gone from ${target}: ${counted(count, 'accepted difference')} on ${cause}. \`edit-parity check --accept\` updates the list.`,
    ),
    ...notes,
    ...(queries
      ? [
          `The ranking is slow, so it was asked only the first ${number(queries.asked)} of ${number(queries.of)} queries.`,
        ]
      : []),
  ];
}

/**
 * A difference is shown if no earlier one has a line of it, or reads the same.
 * A text's own variations show only if nothing else does.
 */
function oneForEachLine(differences: Difference[], most: number): Difference[] {
  const telling = differences.filter(({ isAsTyped, locations }) => isAsTyped || locations.length > 1);
  const named = new Set<string>();
  const shown: Difference[] = [];
  for (const difference of telling.length > 0 ? telling : differences) {
    if (shown.length === most) break;
    const places = difference.locations.map(describeLocation);
    if (places.some((place) => named.has(place))) continue;
    const wording = JSON.stringify(briefly(difference));
    if (named.has(wording)) continue;
    shown.push(difference);
    for (const each of [...places, wording]) named.add(each);
  }
  return shown;
}

function lineOf(difference: Difference) {
  const { locations, isAsTyped, status } = difference;
  const { inputs, answers } = briefly(difference);
  return {
    where: visible(`${isAsTyped ? '' : 'varied from '}${locations.map(describeLocation).join(', ')}`),
    inputs,
    answers: status === 'changed' ? `${answers} (not as accepted)` : answers,
  };
}
