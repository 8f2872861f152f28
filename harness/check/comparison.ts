import type { Accepted } from '../accepted/files.ts';
import { Ledger } from '../accepted/ledger.ts';
import { recordOf } from '../accepted/record.ts';
import { comparedGroups, describeCases, SLOW_TOPIC } from '../cases/compared/index.ts';
import type { Source } from '../cases/suite.ts';
import { ComparedCauses } from '../diagnose/compared-causes.ts';
import type { Arguments } from '../operations/compared.ts';
import type { Answer } from '../protocol/answer.ts';
import { Client } from '../protocol/client.ts';
import type { Difference } from '../result/result.ts';
import type { Comparison } from '../settings/comparisons.ts';
import type { Target } from '../targets/target.ts';
import { differenceOf, mostTellingFirst } from './differences.ts';
import { hold, type Standard } from './hold.ts';
import type { Progress, RunOptions } from './options.ts';
import { merge, type Outcome } from './outcome.ts';

/** Holds the targets of a comparison to the first of them. The record is what `--accept` would keep. */
export async function compare(
  comparison: Comparison,
  targets: Target[],
  source: Required<Source>,
  accepted: Accepted | undefined,
  options: RunOptions,
  progress?: Progress,
): Promise<{ outcome: Outcome; record?: Accepted }> {
  const { name, shape } = comparison;
  const { contract, corpus } = source;
  const { patience, accept } = options;
  const groups = comparedGroups(name, shape, source, accept ? undefined : accepted?.queries);
  const clients: Client[] = [];
  const referenceFor = () => {
    const client = new Client(targets[0], { ...patience, crashes: 100, stalls: 8 });
    clients.push(client);
    return { name: targets[0].name, isFirstTarget: true, ask: client.ask.bind(client) };
  };
  const ledgers = new Map(targets.map(({ name }) => [name, new Ledger(accepted, name, contract)]));
  const differences = new Map<unknown, Difference>();
  const origins = new Set<string>();
  let queries = 0;

  const standard: Standard = {
    referenceFor,
    contract,
    fixtures: [],
    patience,
    causesFor: (target) => new ComparedCauses(target, referenceFor(), contract, patience),
    onRound({ batch: { group, requests }, replies }) {
      for (const { origin } of requests.inputs as Arguments[]) if (origin) origins.add(origin);
      if (group.topic === SLOW_TOPIC) queries += Math.min(...replies.map(({ checked }) => checked));
    },
    isAccepted(mismatch, { kind, name: cause = '' }, target, { replies }) {
      if (kind !== 'difference') return false;
      const known = ledgers.get(target.name)?.statusOf(mismatch, cause) ?? 'new';
      const status = accept ? 'accepted' : known;
      const answers = targets
        .map(({ name }, lane) => [name, replies[lane].answers[mismatch.index]])
        .filter(([, answer]) => answer !== undefined);
      if ((differences.get(mismatch.input)?.status ?? 'accepted') === 'accepted') {
        differences.set(
          mismatch.input,
          differenceOf(mismatch, answers as [string, Answer][], { comparison: name, cause, status }),
        );
      }
      return status === 'accepted';
    },
  };

  // Between targets a refusal is an answer like any other.
  const sides = targets.map((target) => ({ ...target, limits: true, required: [groups[0].operation.name] }));
  const held = await hold(sides, groups, standard, options, progress).finally(() =>
    Promise.all(clients.map((client) => client.close())),
  );
  const all = mostTellingFirst([...differences.values()]);
  const isWhole = held.errors.length === 0 && held.failures.every(({ kind }) => kind === 'difference');
  const { files, method, slowQueries } = describeCases(shape, corpus, queries, all);
  const gone = [...ledgers].flatMap(([target, ledger]) =>
    isWhole && !accept && !slowQueries ? ledger.gone().map((each) => ({ target, ...each })) : [],
  );
  const caveats = targets.flatMap(({ caveat }) => caveat ?? []);
  const summary = {
    name,
    targets: targets.map(({ name }) => name),
    suite: groups[0].suite,
    files,
    notes: [...method, ...new Set(caveats)],
    gone,
  };
  const outcome = merge([
    held,
    {
      comparisons: [summary],
      differences: all.filter(({ locations }) => locations.length > 0),
      errors: isWhole && !accept ? outgrown(name, accepted, origins) : [],
    },
  ]);
  return {
    outcome,
    record: isWhole
      ? recordOf(ledgers, all, { origins: [...origins], queries: slowQueries }, accepted)
      : undefined,
  };
}

/** Variations of new text are accepted by their cause, which is safe only while old text still shows any change. */
function outgrown(name: string, accepted: Accepted | undefined, origins: Set<string>) {
  const hasKnown = Object.values(accepted?.targets ?? {}).some((causes) => Object.keys(causes).length > 0);
  if (
    !accepted ||
    !hasKnown ||
    accepted.origins.filter((origin) => origins.has(origin)).length >= accepted.origins.length / 2
  )
    return [];
  return [
    {
      message: `Most of the text on which the differences of ${name} were accepted is gone. Review them, and run \`edit-parity check --accept\`.`,
    },
  ];
}
