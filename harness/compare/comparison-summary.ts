import { type Corpus, placesOf } from '../cases/compared/corpus.ts';
import { describePairs } from '../cases/compared/pairs.ts';
import { comparedName } from '../operations/compared.ts';
import type { Location } from '../problem.ts';
import type { ComparisonSummary, Difference } from '../result/result.ts';
import type { Comparison } from '../settings/comparisons.ts';
import type { Target } from '../targets/target.ts';
import { counted } from '../text/words.ts';

/** What was compared, and on how many of the team's lines the targets differ. */
export function describeComparison(
  comparison: Comparison,
  targets: Target[],
  corpus: Corpus,
  differences: Difference[],
): Omit<ComparisonSummary, 'isWhole' | 'gone'> {
  const { name } = comparison;
  // The headline counts what fails or, if nothing does, what is accepted.
  const failing = differences.filter(({ status }) => status !== 'accepted');
  return {
    name,
    suite: comparedName(name),
    targets: comparison.targets,
    files: filesOf(corpus, failing.length > 0 ? failing : differences),
    notes: methodOf(comparison, corpus),
    caveats: [...new Set(targets.flatMap(({ caveat }) => caveat ?? []))],
  };
}

function filesOf(corpus: Corpus, differences: Difference[]): ComparisonSummary['files'] {
  const typed = new Set(differences.flatMap(({ locations, isAsTyped }) => (isAsTyped ? locations : [])));
  const all = new Set(differences.flatMap(({ locations }) => locations));
  return (['rows', 'queries'] as const).flatMap((kind) => {
    const places = corpus[kind].flatMap((line) => placesOf(line));
    if (places.length === 0) return [];
    const count = (among: Set<Location>) => places.filter((place) => among.has(place)).length;
    const asTyped = count(typed);
    return { kind, file: places[0].file, lines: places.length, asTyped, varied: count(all) - asTyped };
  });
}

function methodOf({ shape }: Comparison, corpus: Corpus): string[] {
  const { isTeams, rows, queries } = corpus;
  if (!isTeams) {
    return [
      `No data was given, so the cases are ${counted(rows.length, 'real word')} and phrases, their typos, and a sample of the generated suites.`,
    ];
  }
  const hasPairs = (shape === 'pair' || shape === 'cutOff') && rows.length > 0 && queries.length > 0;
  return hasPairs ? [describePairs(corpus)] : [];
}
