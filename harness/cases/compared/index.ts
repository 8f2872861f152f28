import type { Shape } from '../../operations/call.ts';
import { type Arguments, comparedName, comparedOperation } from '../../operations/compared.ts';
import { type RunGroup, selectGroups } from '../select.ts';
import type { Source } from '../suite.ts';
import { fromCode } from './from-code.ts';
import { fromSuites } from './generated.ts';
import { AS_TYPED, casesFrom } from './groups.ts';

/** How much is asked, where not all can be. */
export interface Effort {
  /** For a ranking's queries as typed, each of which may search every row. */
  rankingSeconds?: number;
  mostQueries?: number;
  /** The stride that a text must keep, if it has had one. */
  strideFor?(text: string): number | undefined;
}

const RANKING_SECONDS = 20;

/** The cases of one comparison. */
export function comparedGroups(
  { name, shape }: { name: string; shape: Shape },
  source: Required<Source>,
  effort: Effort = {},
): RunGroup[] {
  const topics = {
    ...casesFrom(source.corpus, shape, source.contract, effort.strideFor),
    code: () => fromCode(source.literals, shape),
    ...(!source.corpus.isTeams && { generated: () => fromSuites(selectGroups([], source), shape) }),
  };
  const operation = comparedOperation(name, shape);
  return Object.entries(topics).map(([topic, cases]) => {
    const inputs = shape === 'search' && topic === AS_TYPED ? () => whileThereIsTime(cases(), effort) : cases;
    return { suite: comparedName(name), topic, operation, inputs };
  });
}

function* whileThereIsTime(
  cases: Iterable<Arguments>,
  { rankingSeconds = RANKING_SECONDS, mostQueries = Infinity }: Effort,
): Generator<Arguments> {
  const deadline = performance.now() + rankingSeconds * 1000;
  let count = 0;
  for (const found of cases) {
    yield found;
    if (++count >= mostQueries || performance.now() > deadline) return;
  }
}
