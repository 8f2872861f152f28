import type { Source } from '../cases/suite.ts';
import { wordsOf } from '../cases/suites/words.ts';
import { scriptOf } from '../diagnose/drift.ts';
import { sizeOf } from '../diagnose/group.ts';
import { showCase } from '../diagnose/show.ts';
import { commandToExplain } from '../hold/again.ts';
import type { RunOptions } from '../hold/options.ts';
import type { Pair } from '../operations/distance.ts';
import { type Drift, EQUALITY_SHORTCUT } from '../result/result.ts';
import type { Mismatch } from '../run/mismatch.ts';

/** A case of the suite `words` that drifted. */
export interface DriftedWord extends Mismatch {
  target: string;
  script?: string;
}

/** These are no script, and tell a reader least. */
const VAGUE = ['Common', 'Inherited', 'Mixed', EQUALITY_SHORTCUT];

/** Puts first the scripts in which most real text is affected, each with its shortest word as the example. */
export function rankDrift(
  drift: Drift[],
  drifted: DriftedWord[],
  source: Source,
  options: RunOptions,
): Drift[] {
  const { contract, corpus } = source;
  const scripts =
    drifted.length > 0 ? wordsOf(source).map((a) => scriptOf({ a, b: '' }, contract.unicode)) : [];
  const measured = drift.map((entry): Drift => {
    const own = drifted.filter(({ target, script }) => target === entry.target && script === entry.script);
    const total = scripts.filter((script) => script === entry.script).length;
    if (own.length === 0 || total === 0) return entry;
    const [example] = own.sort((x, y) => sizeOf(x) - sizeOf(y));
    const share = new Set(own.map(({ input }) => (input as Pair).a)).size / total;
    return {
      ...entry,
      ...showCase(example, { [entry.target]: example.actual }, contract),
      affected: { share, of: corpus?.isTeams ? 'rows' : 'words' },
      again: commandToExplain(example, options),
    };
  });
  const shareOf = ({ affected }: Drift) => affected?.share ?? 0;
  const isVague = ({ script }: Drift) => Number(VAGUE.includes(script));
  return measured.sort((x, y) => shareOf(y) - shareOf(x) || isVague(x) - isVague(y) || y.count - x.count);
}
