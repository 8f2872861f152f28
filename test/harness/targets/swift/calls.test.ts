import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../scratch.ts';
import { builtWith, put } from './built.ts';

test('one build serves calls of every shape, wherever their functions are', async () => {
  const folder = folderWith({
    'A.swift': `struct TooLong: Error {}
      actor Index { private func gap(_ a: String, to b: String) -> Int { a.count - b.count } }
      @MainActor final class Model {
        private init() {}
        private func within(_ a: String, _ b: String, max: Int) -> Int? { a.count > max ? nil : a.count }
      }
      struct Box<Item> { private static func same(_ a: String, _ b: String) -> Bool { a == b } }
      enum Outer { private enum Inner { static func size(_ text: String) -> Int { text.count } } }`,
    'B.swift': `func fold(_ text: String) async throws -> String {
        await Task.yield()
        if text.isEmpty { throw TooLong() }
        return text.uppercased()
      }
      private func find(_ query: String, in all: [String]) -> [String] { all.filter { $0.hasPrefix(query) } }`,
  });
  const program = await builtWith([folder], {
    distance: 'Index().gap(a, to: b)',
    cutOff: 'Model().within(a, b, max: max)',
    'is "même"': 'Box<Int>.same(a, b) // equal',
    size: 'Outer.Inner.size(text)',
    fold: 'try await fold(text)',
    find: 'find(query, in: candidates)',
  });
  const many = Array.from({ length: 100_000 }, (_, index) => `n${index}`);
  expect(
    await put(
      program,
      ['distance', 'abc', 'c'],
      ['cutOff', 'ab', '', '2'],
      ['cutOff', 'ab', '', '1'],
      ['is "même"', 'a', 'a'],
      ['size', 'abc'],
      ['fold', 'e\u0301"\\\n\0'],
      ['fold', ''],
      ['find', 'a'],
      ['candidates', 'ab', '', 'a\tc', ...many],
      ['find', 'a'],
      ['candidates'],
    ),
  ).toMatchObject({
    operations: ['distance', 'cutOff', 'is "même"', 'size', 'fold', 'find', 'branches'],
    answers: [
      ...['2', '2', 'null', 'true', '3', '"E\u0301\\u0022\\u005c\\u000a\\u0000"', 'error TooLong'],
      ...['[]', '100003', '["ab","a\\u0009c"]', '0'],
    ],
  });
  expect(program.calls).toMatchObject({
    distance: { expression: 'Index().gap(a, to: b)', location: { file: join(folder, 'A.swift'), line: 2 } },
    find: { location: { file: join(folder, 'B.swift'), line: 6 } },
  });
});

test('any plain value is an answer, and one that cannot be compared stops the check', async () => {
  const values = [
    ['[0.5, -Double.infinity, .nan]', [0.5, -Infinity, 'NaN']],
    ['(Float(0.25), UInt8(7), Character("é"), "ab".dropFirst())', [0.25, 7, 'é', 'b']],
    [
      'Match(name: "x", kind: .exact, span: 1..<3)',
      { name: 'x', kind: 'exact', span: { lowerBound: 1, upperBound: 3 } },
    ],
    ['(score: Int?.none, kind: Kind.near(2))', { score: null, kind: { near: 2 } }],
    ['[1: ["a": true]]', { 1: { a: true } }],
    ['[3, 1, 2].lazy.filter { $0 > 1 }', [3, 2]],
    ['[Leaf](repeating: Leaf(), count: 2)', Array(2).fill({ size: 1, next: null })],
  ];
  const refused = [
    ['Set([1, 2])', 'Set<Int>, which cannot be compared: its order changes from run to run'],
    ['["a": 1].keys', 'its order changes from run to run'],
    ['{ (x: Int) in x }', 'it has no fields to read'],
    ['loop()', 'it refers to itself'],
  ];
  const folder = folderWith({
    'A.swift': `enum Kind { case exact, near(Int) }
      struct Match { let name: String, kind: Kind, span: Range<Int> }
      class Node { var next: Node? }
      final class Leaf: Node { let size = 1 }
      func loop() -> Node { let node = Node(); node.next = node; return node }
      func value(_ index: Int) -> Any {
        switch index {
        ${[...values, ...refused].map(([code], index) => `case ${index}: return ${code}`).join('\n')}
        default: return 0
        }
      }`,
  });
  const program = await builtWith([folder], { value: 'value(Int(text)!)' });
  const { answers } = await put(program, ...values.map((_, index) => ['value', String(index)]));
  expect(answers.map((answer) => JSON.parse(answer))).toEqual(values.map(([, expected]) => expected));
  for (const [index, [, reason]] of refused.entries()) {
    const fresh = await builtWith([folder], { value: 'value(Int(text)!)' });
    expect(await put(fresh, ['value', String(values.length + index)])).toMatchObject({ answers: [] });
    expect(fresh.start).toThrow(
      expect.objectContaining({ name: 'CannotCheck', message: expect.stringContaining(reason) }),
    );
  }
});
