import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { RunGroup } from '../cases/select.ts';
import { ComparedCauses } from '../diagnose/compared-causes.ts';
import { hold, type Standard } from '../hold/hold.ts';
import type { Progress, RunOptions } from '../hold/options.ts';
import type { Outcome } from '../hold/outcome.ts';
import { Client } from '../protocol/client.ts';
import type { Target } from '../targets/target.ts';

export type Observer = Pick<Standard, 'onRound' | 'isAccepted'>;

/** Runs the engine with the first target as the reference. */
export async function holdToFirst(
  targets: Target[],
  groups: RunGroup[],
  contract: Contract,
  observer: Observer,
  options: RunOptions,
  progress?: Progress,
): Promise<Outcome> {
  const { patience } = options;
  const clients: Client[] = [];
  function referenceFor() {
    const client = new Client(targets[0], { ...patience, crashes: 100, stalls: 8 });
    clients.push(client);
    return { name: targets[0].name, isFirstTarget: true, ask: client.ask.bind(client) };
  }
  const standard: Standard = {
    ...observer,
    referenceFor,
    contract,
    fixtures: [],
    patience,
    causesFor: (target) => new ComparedCauses(target, referenceFor(), contract, patience),
  };
  // Between targets a refusal is an answer like any other.
  const sides = targets.map((target) => ({ ...target, limits: true, required: [groups[0].operation.name] }));
  try {
    return await hold(sides, groups, standard, options, progress);
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
}
