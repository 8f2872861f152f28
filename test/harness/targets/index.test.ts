import { expect, test } from 'vitest';
import { loadSpec } from '../../../harness/spec/load.ts';
import { prepareTargets } from '../../../harness/targets/index.ts';
import { folderWith } from '../../scratch.ts';
import { ask, distances, problemsOf } from './ask.ts';

const spec = loadSpec();

test('with nothing selected, the shipped libraries answer every operation and have no probe', async () => {
  const targets = await Promise.all(prepareTargets({ swift: [] }, spec));
  expect(targets.map(({ name, files, fixturesOnly, probe }) => [name, files, fixturesOnly, probe])).toEqual([
    ['TypeScript', ['ts-ref/library'], undefined, undefined],
    ['Swift', ['swift/Sources/EditDistance'], undefined, undefined],
    ['Swift script', ['swift/edit-distance.swift'], true, undefined],
  ]);
  for (const target of targets) {
    expect(await ask(target.start(), 'within\t\t-1', ['a', 'b'])).toMatchObject({
      greeting: 'edit-parity\t1\tdistance\tlimited\twithin\tgraphemes\tpreprocess\tsuggest',
      answers: ['error badOption'],
    });
  }
});

test("under another spec, the shipped libraries have that spec's limits", async () => {
  const contract = { ...spec.contract, limits: { ...spec.contract.limits, characters: 3 } };
  const targets = prepareTargets({ swift: [] }, { ...spec, contract, fixtures: [], directory: folderWith() });
  const answers = await Promise.all(
    targets.map(async (target) => distances(await target, ['abc', ''], ['abcd', ''])),
  );
  expect(answers).toEqual(Array(3).fill(['3', 'error inputLimit']));
});

test('a command speaks on its standard streams, and one target failing leaves the others', async () => {
  const [swift, command] = prepareTargets(
    { swift: ['no.swift'], command: 'node examples/adapter.mjs' },
    spec,
  );
  expect(await problemsOf(swift)).toHaveLength(1);
  expect(await distances(await command, ['kitten', 'sitting'], ['\r\n', '%'])).toEqual(['3', '1']);
});

test('--call without --swift is an error, not a check of the shipped libraries', async () => {
  expect(await Promise.all(prepareTargets({ swift: [], call: 'f(a, b)' }, spec).map(problemsOf))).toEqual([
    [{ message: '--call says how to call Swift code, so it needs --swift.' }],
  ]);
});
