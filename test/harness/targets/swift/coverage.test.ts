import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildSwift } from '../../../../harness/targets/swift/index.ts';
import { folderWith } from '../../../scratch.ts';
import { SSHD, startSshd } from '../../places/sshd.ts';
import { distances } from '../ask.ts';
import { built } from './built.ts';

const FILES = {
  'Fuzzy.swift': `print("a script")
    func distance(_ a: String, _ b: String) -> Int {
      if a.count > 1_000 {
        // Too long.
        return a.count > 1 << 12 ? rare(a) : 0
      }
      while true {
        if b.isEmpty { return cost(a, weight: 2) }
        return 1
      }
    }
    func unused() -> Int { "never".isEmpty ? 77 : 78 }`,
  'Cost.swift': `func cost(_ text: String, weight: Int = 1) -> Int {
      guard let first = text.unicodeScalars.first else { return 0 }
      if ("ぁ"..."ん").contains(first) || (0x300..<0x370).contains(first.value) { return weight }
      return text == "con\\(weight)\\u{301}\\n" || text.contains(/[a-f]/) ? 3 : 4
    }
    func rare(_ text: String) -> Int { text.isEmpty ? 5 : 6 }`,
};

test('the branches that no process ran are named, in the function and in what it calls', async () => {
  const folder = folderWith(FILES);
  const program = await built([folder]);
  await distances(program, ['x', 'y'], ['あ', '']);
  await distances(program, ['x', ''], ['a', '']);
  expect(await program.coverage()).toEqual({
    unreached: [
      { file: join(folder, 'Cost.swift'), line: 2 },
      { file: join(folder, 'Fuzzy.swift'), line: 5 },
    ],
  });
  expect(await (await built([folder])).coverage()).toEqual({ unmeasured: 'no process wrote its counters' });
});

test('literals are those of the code that the call reaches', async () => {
  expect((await built([folderWith(FILES)])).literals).toEqual({
    numbers: [1, 0, 0x300, 0x370, 3, 4, 5, 6, 1000, 12, 2, 4096],
    texts: ['ぁ', 'ん', 'con', '\u0301\n'],
    ranges: [
      [0x3041, 0x3093],
      [0x300, 0x36f],
      [0x61, 0x66],
    ],
  });
});

describe.skipIf(!SSHD)('on a host', () => {
  test('counts are read there, and cleared away', async () => {
    const { cache } = await startSshd();
    const folder = folderWith({
      'A.swift': 'func distance(_ a: String, _ b: String) -> Int { a.isEmpty ? 0 : 1 }',
    });
    const program = await buildSwift({
      sources: [folder],
      host: 'mac',
      calls: [{ operation: 'distance', shape: 'pair' }],
    });
    await distances(program, ['', ''], ['a', '']);
    expect(await program.coverage()).toEqual({ unreached: [] });
    expect(readdirSync(join(cache, 'work'))).toEqual([]);
  });
});
