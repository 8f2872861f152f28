import type { Shape } from '../../operations/call.ts';
import { type Arguments, comparedName, comparedOperation } from '../../operations/compared.ts';
import type { Location } from '../../problem.ts';
import { counted, number } from '../../text/words.ts';
import { type RunGroup, selectGroups } from '../select.ts';
import type { Source } from '../suite.ts';
import type { Corpus } from './corpus.ts';
import { fromSuites } from './generated.ts';
import { casesFrom } from './groups.ts';
import { describePairs } from './pairs.ts';

export const SLOW_TOPIC = 'as-typed';
/** For the queries of a ranking, each of which may search every row. */
const RANKING_SECONDS = 20;

/** The cases of one comparison. A ranking gets only so many queries as typed, or as many as it has time for. */
export function comparedGroups(
  name: string,
  shape: Shape,
  source: Required<Source>,
  mostQueries = Infinity,
): RunGroup[] {
  const topics = {
    ...casesFrom(source.corpus, shape, source.contract),
    ...(!source.corpus.isTeams && { generated: () => fromSuites(selectGroups([], source), shape) }),
  };
  const operation = comparedOperation(name, shape);
  return Object.entries(topics).map(([topic, cases]) => {
    const inputs =
      shape === 'search' && topic === SLOW_TOPIC ? () => whileThereIsTime(cases(), mostQueries) : cases;
    return { suite: comparedName(name), topic, operation, inputs };
  });
}

/** What was compared, and on how many of the team's lines the targets differ. `asked` counts the cases as typed. */
export function describeCases(
  shape: Shape,
  corpus: Corpus,
  asked: number,
  differences: { locations: Location[]; isAsTyped: boolean }[],
) {
  const { isTeams, rows, queries } = corpus;
  const typed = new Set(differences.flatMap(({ locations, isAsTyped }) => (isAsTyped ? locations : [])));
  const varied = new Set(differences.flatMap(({ locations }) => locations));
  const files = Object.entries({ rows, queries }).flatMap(([kind, lines]) => {
    const places = lines.flatMap(({ place }) => place ?? []);
    const count = (among: Set<Location>) => places.filter((place) => among.has(place)).length;
    return places.length > 0
      ? {
          kind: kind as 'rows' | 'queries',
          file: places[0].file,
          lines: places.length,
          asTyped: count(typed),
          varied: count(varied) - count(typed),
        }
      : [];
  });
  const all = queries.length || rows.length;
  const slowQueries = isTeams && shape === 'search' && asked < all ? asked : undefined;
  const method = [
    isTeams
      ? []
      : `No data was given, so the cases are ${counted(rows.length, 'real word')} and phrases, their typos, and a sample of the generated suites.`,
    rows.length > 0 && queries.length > 0 && (shape === 'pair' || shape === 'cutOff')
      ? describePairs(corpus)
      : [],
    slowQueries === undefined
      ? []
      : `The ranking is slow, so it was asked only the first ${number(asked)} of ${number(all)} queries.`,
  ].flat();
  return { files, method, slowQueries };
}

function* whileThereIsTime(cases: Iterable<Arguments>, most: number): Generator<Arguments> {
  const deadline = performance.now() + RANKING_SECONDS * 1000;
  let count = 0;
  for (const found of cases) {
    if (count++ >= most || performance.now() > deadline) return;
    yield found;
  }
}
