import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { program } from 'commander';
import { describeProblem } from '../harness/problem.ts';
import { describeVerdict } from '../harness/reports/wording/verdict.ts';
import type { Result } from '../harness/result/result.ts';
import { catalogue } from './catalogue/index.ts';
import { comparisonMutants } from './comparisons.ts';
import { equivalentMutants } from './equivalent.ts';
import { isOfShop, judgeGated, shopGate } from './gate.ts';
import { type Judgement, judgeCatalogued, judgeMechanical } from './judge.ts';
import { mechanicalMutants } from './mechanical.ts';
import { baseOf, isExample, type Mutant } from './mutant.ts';
import { trial } from './trial.ts';

const QUICK_STRIDE = 12;

program
  .name('make mutants ARGS=')
  .description(
    'Run the default check, under --allow-drift, on wrong implementations. Exit 1 if one survives.',
  )
  .argument('[names...]', 'only the mutants whose names contain one of these')
  .option('--quick', `every ${QUICK_STRIDE}th mutant`)
  .option('--mechanical', 'mutate the shipped Swift by rule, instead of using the catalogue')
  .option('--no-fixtures', 'show what the generated cases catch alone')
  .option('--from <file>', 'use the mutants that a module exports, instead of the catalogue')
  .option('--workers <count>', 'how many to check at once', Number, availableParallelism())
  .parse();

const { quick, mechanical, fixtures, from, workers } = program.opts();
if (!Number.isInteger(workers) || workers < 1)
  program.error('--workers takes a whole number from 1.', { exitCode: 2 });
const isNamed = ({ name }: Mutant) =>
  program.args.length === 0 || program.args.some((part) => name.includes(part));
const mutants = (await allMutants())
  .filter(isNamed)
  .filter((_, index) => !quick || index % QUICK_STRIDE === 0);
if (mutants.length === 0) program.error('No mutant has such a name.', { exitCode: 2 });

const equivalents = equivalentMutants();
const scratch = mkdtempSync(join(tmpdir(), 'edit-parity-mutants-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const folders = Array.from({ length: workers }, () => mkdtempSync(join(scratch, 'worker-')));
const gate = shopGate(join(scratch, 'accepted'));

// Catching a mutant proves nothing unless what it was made from passes. The files of a library share a base.
const bases = new Map(
  mutants.map(baseOf).map((base) => [isExample(base) ? base.name : base.file.split('/')[0], base]),
);
await forEachResult([...bases.values()], ({ name }, result) => {
  if (result.verdict !== 'pass')
    program.error(
      `${name} does not pass unmutated: ${[describeVerdict(result), ...result.errors.map(describeProblem)].join('\n')}`,
      { exitCode: 2 },
    );
});

const counts = new Map<string, number>();
await forEachResult(mutants, (mutant, result) => {
  const { label, note, isBad } = judge(mutant, result);
  console.log(`${label.padEnd(11)} ${mutant.name.padEnd(50)}  ${note}`.trimEnd());
  counts.set(label, (counts.get(label) ?? 0) + 1);
  if (isBad) process.exitCode = 1;
});
console.log(
  `\n${mutants.length} mutants: ${[...counts].map(([label, count]) => `${count} ${label}`).join(', ')}`,
);

async function allMutants(): Promise<Mutant[]> {
  if (from) return Object.values<Mutant[]>(await import(pathToFileURL(resolve(from)).href)).flat();
  return mechanical ? mechanicalMutants() : [...catalogue, ...comparisonMutants];
}

function judge(mutant: Mutant, result: Result): Judgement {
  if (mechanical) return judgeMechanical(result, equivalents.get(mutant.name));
  return isOfShop(mutant) ? judgeGated(result) : judgeCatalogued(mutant, result);
}

async function forEachResult(
  chosen: Mutant[],
  report: (mutant: Mutant, result: Result) => void,
): Promise<void> {
  const queue = chosen.values();
  const work = async (folder: string) => {
    for (const mutant of queue)
      report(mutant, await (isOfShop(mutant) ? gate(mutant, folder) : trial(mutant, folder, { fixtures })));
  };
  await Promise.all(folders.map(work));
}
