import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/package-root.ts';

test('a huge input is refused unread', async () => {
  // `repeat` makes a rope. Reading any of it would flatten it, and that does not fit in this heap.
  const kinds = await inSmallHeap(`
    const huge = '构'.repeat(100_000_000);
    const limits = { bytes: 1000, characters: 1000 };
    const kindOf = (call) => { try { call(); } catch (error) { return error.kind; } };
    const index = new library.SearchIndex(['a', huge], { limits });
    return [
      kindOf(() => library.distance('a', huge, limits)),
      kindOf(() => library.distanceWithin(huge, huge, 1, limits)),
      kindOf(() => library.preprocess(huge, { limits })),
      index.suggest('a').notComputed[0].reason,
      index.suggest(huge).status,
      process.memoryUsage().heapUsed < 64e6,
    ];`);
  expect(kinds).toEqual(['inputLimit', 'inputLimit', 'inputLimit', 'inputLimit', 'queryRefused', true]);
});

test('neither a large job nor many small ones leave much memory behind', async () => {
  const kept = await inSmallHeap(`
    const limits = { bytes: Infinity, characters: Infinity, cells: Infinity };
    const character = (index) => String.fromCodePoint(0x4e00 + (index % 20000), 0xe0100 + (index / 20000 | 0));
    const buffers = () => { gc(); gc(); return process.memoryUsage().arrayBuffers; };
    const before = buffers();
    library.distance(Array.from({ length: 300_000 }, (_, index) => character(index)).join(''), 'ab', limits);
    for (let index = 0; index < 300_000; index++) library.distance(character(index), 'ab', limits);
    return buffers() - before;`);
  expect(kept).toBeLessThan(2_000_000);
});

async function inSmallHeap(body: string): Promise<unknown> {
  const input = `import * as library from './ts-ref/library/index.ts'; console.log(JSON.stringify((() => { ${body} })()));`;
  const flags = ['--import', 'tsx', '--expose-gc', '--max-old-space-size=64', '--input-type=module'];
  return JSON.parse((await execa(process.execPath, flags, { input, cwd: packagePath() })).stdout);
}
