import { describeLocation } from '../../problem.ts';
import type { ComparisonSummary, Difference, Result } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { clip, counted, listed, number } from '../../text/words.ts';

/** One comparison, as every report leads with it. All its text is `visible`. */
export interface ComparisonView {
  suite: string;
  state: 'agree' | 'differ' | 'accepted';
  headline: string;
  /** A few of the team's lines that differ. */
  lines: { where: string; inputs: string; answers: string }[];
  notes: string[];
}

const MOST_LINES = 12;
const LONGEST_TEXT = 60;

export function describeComparisons(result: Result): ComparisonView[] {
  return result.comparisons.flatMap((summary) => {
    const { name, targets, gone, notes } = summary;
    const tallies = Object.values(result.suites.find((suite) => suite.name === summary.suite)?.tallies ?? {});
    if (tallies.length === 0) return [];
    const [failed, accepted] = (['failed', 'accepted'] as const).map((key) =>
      tallies.reduce((sum, tally) => sum + (tally[key] ?? 0), 0),
    );
    const failing = result.differences.filter(
      ({ comparison, status }) => comparison === name && status !== 'accepted',
    );
    const shown = oneForEachLine(failing);
    const state = failed > 0 ? 'differ' : accepted > 0 ? 'accepted' : 'agree';
    const finding = {
      differ: `differ ${extent(summary, failed)}`,
      accepted: 'agree but for what was accepted',
      agree: 'agree',
    }[state];
    const sentences = [
      failing.length > shown.length
        ? `--json has all ${counted(failing.length, 'difference')} on your data.`
        : [],
      failed > 0 && accepted > 0
        ? `${counted(accepted, 'other difference')} ${accepted === 1 ? 'is' : 'are'} accepted.`
        : [],
      gone.map(
        ({ target, cause, count }) =>
          `Gone from ${target}: ${counted(count, 'accepted difference')} on ${cause}. \`edit-parity check --accept\` drops them.`,
      ),
      notes,
    ];
    return {
      suite: summary.suite,
      state,
      headline: visible(`${name}: ${listed(targets)} ${finding}`),
      lines: shown.map(lineOf),
      notes: sentences.flat().map(visible),
    };
  });
}

function extent({ files }: ComparisonSummary, failed: number): string {
  const share = (key: 'asTyped' | 'varied') =>
    listed(
      files.flatMap((file) =>
        file[key] > 0 ? `${number(file[key])} of ${number(file.lines)} ${file.kind}` : [],
      ),
    );
  const parts = [
    share('asTyped') && `on ${share('asTyped')} as typed`,
    share('varied') && `on ${share('varied')} only with a typo or another spelling`,
  ];
  return parts.filter(Boolean).join(', and ') || `on ${counted(failed, 'case')}`;
}

/** A difference is shown if it brings in a line of theirs that no earlier one has. Varied ones only fill a short list. */
function oneForEachLine(differences: Difference[]): Difference[] {
  const named = new Set<string>();
  const shown: Difference[] = [];
  const hasTyped = differences.some(({ isAsTyped }) => isAsTyped);
  for (const difference of differences) {
    const places = difference.locations.map(describeLocation);
    if (shown.length === MOST_LINES || (hasTyped && !difference.isAsTyped)) break;
    if (places.some((place) => named.has(place))) continue;
    shown.push(difference);
    for (const place of places) named.add(place);
  }
  return shown;
}

function lineOf({ locations, inputs, options, answers, firstPlace, status }: Difference) {
  const texts = (firstPlace ? inputs.slice(0, 1) : inputs.slice(0, 2)).map(
    (text) => `"${clip(text, LONGEST_TEXT)}"`,
  );
  const said = Object.entries(firstPlace?.answers ?? answers).map(
    ([name, answer]) => `${name} ${clip(answer, LONGEST_TEXT)}`,
  );
  const prefix = [
    firstPlace ? `place ${firstPlace.place}` : options,
    status === 'changed' ? 'not as accepted' : [],
  ]
    .flat()
    .join(', ');
  return {
    where: visible(locations.map(describeLocation).join(', ')),
    inputs: visible(texts.join(' / ')),
    answers: visible(`${prefix && `${prefix}: `}${said.join(', ')}`),
  };
}
