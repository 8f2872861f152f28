import { BRED, type BranchSamples } from '../cases/branches/samples.ts';
import { spread } from '../cases/generators/enumerate.ts';
import { fullName } from '../cases/select.ts';
import { cutOff } from '../operations/cut-off.ts';
import { distance, type Pair } from '../operations/distance.ts';
import type { Round } from '../run/run.ts';

/** Every case runs this branch, so code that reports none of its own is still bred for. */
const ENTRY = 'entry';
/** As many of a batch as a program reports for a branch. */
const FEW = 16;

/** Keeps the pairs that each target's branches were seen to run. */
export function keepSamples({ batch: { group, requests }, replies }: Round, samples: BranchSamples): void {
  if (![distance.name, cutOff.name].includes(group.operation.name) || group.isPastLimits) return;
  const pairs = requests.inputs as Pair[];
  const topic = group.isBred ? BRED : fullName(group);
  samples.add(ENTRY, topic, spread(pairs, FEW));
  for (const [target, { branches }] of replies.entries()) {
    for (const [name, indices] of Object.entries(branches)) {
      const ran = indices.map((index) => pairs[index]);
      samples.add(`${target} ${name}`, topic, ran);
    }
  }
}
