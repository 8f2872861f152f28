import { comparedOperation } from '../operations/compared.ts';
import { CannotCheck } from '../problem.ts';
import { Thrown, Trouble } from '../protocol/answer.ts';
import { withClient } from '../protocol/client.ts';
import { PATIENCE } from '../protocol/pace.ts';
import { comparedCall } from '../settings/comparisons.ts';
import { unfitForContract } from '../settings/shorthand.ts';
import { loadSpec } from '../spec/load.ts';
import { buildTargets } from '../targets/build.ts';
import type { TargetSettings } from '../targets/target.ts';

/** Whether some call is of a shape that the contract lacks, or answers with something that no distance could be. */
export async function hasOtherCalls(targets: TargetSettings[]): Promise<boolean> {
  if (targets.some(({ distance }) => distance && unfitForContract(distance))) return true;
  const called = targets.filter(({ distance }) => distance?.expression && distance.shape === 'pair');
  const verdicts = await Promise.all(called.map(isNoDistance));
  return verdicts.includes(true);
}

async function isNoDistance(settings: TargetSettings): Promise<boolean> {
  const compared = [comparedCall('trial', settings.distance?.expression)];
  const cases = [{ operation: comparedOperation('trial', 'pair'), input: { texts: ['same', 'same'] } }];
  try {
    const [target] = await buildTargets([{ ...settings, distance: undefined, compared }], loadSpec());
    const [answer] = await withClient(target, PATIENCE, (client) => client.ask(cases));
    return answer !== undefined && answer !== 0 && !(answer instanceof Trouble || answer instanceof Thrown);
  } catch (error) {
    // Choosing the contract tries the code again, and says why it could not be asked.
    if (error instanceof CannotCheck) return false;
    throw error;
  }
}
