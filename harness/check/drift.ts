import { realTexts } from '../cases/generators/real-text.ts';
import type { Source } from '../cases/suite.ts';
import { measureDrift } from '../diagnose/real-drift.ts';
import { showCase } from '../diagnose/show.ts';
import { type Drift, EQUALITY_SHORTCUT } from '../result/result.ts';
import type { Target } from '../targets/target.ts';
import { explainCommand } from './again.ts';
import type { RunOptions } from './options.ts';

/** These are no script, and tell a reader least. */
const VAGUE = ['Common', 'Inherited', 'Mixed', EQUALITY_SHORTCUT];

/** A target's drift, first where most of the team's rows, or else of real words, are affected. */
export async function rankDrift(
  drift: Drift[],
  target: Target,
  { contract, corpus }: Source,
  options: RunOptions,
): Promise<Drift[]> {
  if (drift.length === 0) return [];
  const of = corpus?.isTeams ? 'rows' : 'words';
  const words = corpus?.isTeams
    ? [...corpus.rows, ...corpus.queries].map(({ text }) => text)
    : realTexts().flatMap(({ words }) => words);
  const real = await measureDrift(target, words, contract, options.patience);
  const measured = drift.map((entry): Drift => {
    const { share, example } = real.get(entry.script) ?? {};
    if (!share || !example) return entry;
    const shown = showCase(example, { [target.name]: example.actual }, contract);
    return { ...entry, ...shown, affected: { share, of }, again: explainCommand(example, options) };
  });
  const shareOf = ({ affected }: Drift) => affected?.share ?? 0;
  const isVague = ({ script }: Drift) => Number(VAGUE.includes(script));
  return measured.sort((x, y) => shareOf(y) - shareOf(x) || isVague(x) - isVague(y) || y.count - x.count);
}
