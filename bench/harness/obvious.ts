/** The harness that one would write first, as the peer. */
import { join } from 'node:path';
import { execa } from 'execa';
import type { Pair } from '../../harness/operations/distance.ts';
import { packagePath } from '../../harness/package-root.ts';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Compiles the example in `folder`, and gives a function that counts its mismatches on some pairs. */
export async function obviousHarness(folder: string): Promise<(pairs: Pair[]) => Promise<number>> {
  const binary = join(folder, 'obvious');
  const sources = [
    packagePath('examples/edit-distance.swift'),
    packagePath('bench/harness/json-lines.swift'),
  ];
  await execa('swiftc', ['-O', '-wmo', ...sources, '-o', binary]);
  return async (pairs) => {
    const input = pairs.map(({ a, b }) => `${JSON.stringify([a, b])}\n`).join('');
    const answers = (await execa(binary, { input })).stdout.split('\n');
    return pairs.filter(({ a, b }, index) => JSON.parse(answers[index]) !== twoRows(split(a), split(b)))
      .length;
  };
}

function split(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment.normalize());
}

function twoRows(left: string[], right: string[]): number {
  let previous = [...right.keys(), right.length];
  for (const letter of left) {
    const current = [previous[0] + 1];
    for (let j = 0; j < right.length; j++) {
      current.push(
        Math.min(current[j] + 1, previous[j + 1] + 1, previous[j] + (letter === right[j] ? 0 : 1)),
      );
    }
    previous = current;
  }
  return previous[right.length];
}
