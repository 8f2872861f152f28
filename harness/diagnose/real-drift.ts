import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Pair } from '../operations/distance.ts';
import type { ContractOperation } from '../operations/operation.ts';
import { withClient } from '../protocol/client.ts';
import type { Patience } from '../protocol/pace.ts';
import { agrees, type Mismatch } from '../run/mismatch.ts';
import type { Target } from '../targets/target.ts';
import { ContractCauses } from './contract-causes.ts';
import { scriptOf } from './drift.ts';
import { askPairs } from './witnesses.ts';

/** How much of a script's real text a target counts differently, and the shortest word that shows it. */
export interface RealDrift {
  share: number;
  example: Mismatch;
}

/** By script. Generated cases say where there is drift; only real words say where it matters. */
export async function measureDrift(
  target: Target,
  words: string[],
  contract: Contract,
  patience: Patience,
): Promise<Map<string, RealDrift>> {
  const pairs: Pair[] = words.toSorted((x, y) => x.length - y.length).map((a) => ({ a, b: 'x' }));
  const answered = await withClient(target, { ...patience, crashes: 1, stalls: 1 }, (client) =>
    askPairs(client, pairs, contract),
  );
  const mismatches = answered
    .map((found) => ({
      ...found,
      expected: (found.operation as ContractOperation).expected(found.input, contract),
    }))
    .filter((found) => !agrees(found, found.expected, found.actual));
  const finder = new ContractCauses(target, contract, patience);
  const causes = (await finder.find(mismatches).finally(() => finder.close())) ?? [];
  const drifted = mismatches.filter((_, index) => causes[index]?.kind === 'drift');
  const scripts = new Map(pairs.map((pair) => [pair.a, scriptOf(pair, contract.unicode)]));
  const wordOf = ({ input }: Mismatch) => (input as Pair).a;
  return new Map(
    [...new Set(drifted.map((found) => scripts.get(wordOf(found)) as string))].map((script) => {
      const own = drifted.filter((found) => scripts.get(wordOf(found)) === script);
      const total = [...scripts.values()].filter((each) => each === script).length;
      return [script, { share: new Set(own.map(wordOf)).size / total, example: own[0] }];
    }),
  );
}
