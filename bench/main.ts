import { cpus } from 'node:os';
import { Argument, program } from 'commander';
import type { Group } from './group.ts';
import { commands } from './harness/commands.ts';
import { comparison } from './harness/comparison.ts';
import { harnessThroughput } from './harness/throughput.ts';
import { swift } from './swift.ts';
import { renderTable } from './table.ts';
import { typescriptDistance } from './typescript/distance.ts';
import { typescriptExtremes } from './typescript/extremes.ts';
import { typescriptIndexes } from './typescript/indexes.ts';
import { typescriptSearch } from './typescript/search.ts';
import { typescriptSuggestions } from './typescript/suggestions.ts';
import { typescriptText } from './typescript/text.ts';

const groups: Group[] = [
  // One to a line, in the order that they run.
  typescriptDistance,
  typescriptText,
  typescriptSearch,
  typescriptIndexes,
  typescriptSuggestions,
  typescriptExtremes,
  swift,
  harnessThroughput,
  commands,
  comparison,
];

program
  .name('bench')
  .description('Time each public call beside its peers. The ratio is how many times better ours is.')
  .addArgument(new Argument('[groups...]', 'all by default').choices(groups.map(({ name }) => name)))
  .option('--held-out', 'use the text that the code was not tuned on')
  .parse();

const set = program.opts().heldOut ? 'held-out' : 'tuning';
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}, the ${set} set\n`);
for (const group of groups) {
  if (program.args.length > 0 && !program.args.includes(group.name)) continue;
  for await (const table of group.run(set)) console.log(renderTable(table));
}
