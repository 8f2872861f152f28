import { expect, test } from 'vitest';
import { ContractCauses } from '../../../harness/diagnose/contract-causes.ts';
import { causeDetails } from '../../../harness/diagnose/details.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { withClient } from '../../../harness/protocol/client.ts';
import { PATIENCE } from '../../../harness/protocol/pace.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { buildTarget } from '../../../harness/targets/build.ts';
import { moduleWith } from '../check/modules.ts';
import { optionsFor } from '../check/options.ts';

const spec = loadSpec();
const FOLDING = 'return right(a.toLowerCase(), b.toLowerCase());';
const found = { operation: distance, input: { a: 'A', b: 'a' } };
const targetWith = (body) => buildTarget(optionsFor({ ts: moduleWith(body) }).targets[0], spec);

async function causeIn(body, patience) {
  const causes = new ContractCauses(await targetWith(body), spec.contract, patience);
  const [cause] = await causes.find([{ ...found, expected: 1, actual: 0 }]).finally(() => causes.close());
  return cause;
}

test('answers that come after the time for all is up are kept, so that they can still name a cause', async () => {
  await withClient(await targetWith(FOLDING), { ...PATIENCE, totalSeconds: 0 }, async (client) => {
    expect(await client.ask([found, found])).toEqual([0, 0]);
    expect(client.problems).toMatchObject([{ message: expect.stringContaining('is too slow to check') }]);
    expect(await client.ask([found])).toEqual([]);
  });
});

test('a cause that a stall kept from being found is said to be missing', async () => {
  const cause = await causeIn(`while (a === '\\u{1F4A9}'); ${FOLDING}`, { ...PATIENCE, answerSeconds: 1 });
  expect([cause.name, ...causeDetails(cause)]).toEqual([
    undefined,
    'A known mistake may be the cause: it was too slow, or stopped, on the cases that tell those apart.',
  ]);
});

test('a fault that is no known mistake is not said to be one', async () => {
  const cause = await causeIn('return 0;', PATIENCE);
  expect([cause.name, ...causeDetails(cause)]).toEqual([undefined]);
});
