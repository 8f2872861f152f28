import { strictEqual } from 'node:assert';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { execaSync } from 'execa';
import type { Group, Row } from '../group.ts';
import { race } from '../timing.ts';
import { BUILT_PATH, builtLibrary } from './built.ts';
import { bundle } from './bundle.ts';
import { COMPOSITION, composedDistance } from './peers.ts';

export const typescriptExtremes: Group = {
  name: 'ts-extremes',
  async *run() {
    const library = await builtLibrary();
    const { distance, DistanceError } = library;
    const huge = Buffer.alloc(100_000_000, 'a').toString('latin1');
    const refuse = () => {
      try {
        distance(huge, 'a');
      } catch (error) {
        if (error instanceof DistanceError) return error.kind;
      }
    };
    const mixed = `a${'\u0301\u0323'.repeat(4000)}`;
    const sorted = mixed.normalize('NFD');
    const jobs = [() => distance(mixed, sorted, { bytes: Infinity }), () => composedDistance(mixed, sorted)];
    strictEqual(jobs[0](), jobs[1]());
    const [refusing, ours, peer] = race([refuse, ...jobs]);
    yield {
      title: 'TypeScript distance on extreme input',
      peer: COMPOSITION,
      rows: [
        { name: 'Refusing 100 MB', ours: refusing },
        { name: '8,000 marks out of order', ours, peer },
      ],
    };

    const size = async (names: string[]) => gzipSync(await bundle(BUILT_PATH, names)).length;
    yield {
      title: 'TypeScript from cold',
      rows: [
        {
          name: 'Bundle of distance, gzipped',
          ours: await size(['distance']),
          unit: 'bytes',
          goal: { atMost: 20_000 },
        },
        { name: 'Bundle of everything, gzipped', ours: await size(Object.keys(library)), unit: 'bytes' },
        fromCold('Import, unbundled', '', IMPORT),
        fromCold('First distance, ASCII', IMPORT, `library.distance('kitten', 'sitting');`),
        fromCold('First distance, with a mark', IMPORT, `library.distance('café', 'cafe\\u0301');`),
        fromCold('First preprocess', IMPORT, `library.preprocess('Café');`),
      ],
    };
  },
};

const IMPORT = `const library = await import(${JSON.stringify(pathToFileURL(BUILT_PATH))});`;

/** The best of a few fresh processes. */
function fromCold(name: string, setUp: string, timed: string): Row {
  const input = `${setUp} const start = performance.now(); ${timed} const end = performance.now(); console.log(end - start);`;
  const run = () => Number(execaSync(process.execPath, ['--input-type=module'], { input }).stdout);
  return { name, ours: 1e6 * Math.min(...Array.from({ length: 5 }, run)) };
}
