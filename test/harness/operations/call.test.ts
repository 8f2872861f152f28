import { expect, test } from 'vitest';
import { shapeOf } from '../../../harness/operations/call.ts';

test.each([
  ['a.levenshtein(to: b)', 'pair'],
  ['Double(f(a, b)) / Double(max(a.count, b.count))', 'pair'],
  ['f(a, b, { max: 3 }) / Math.max(1, 2)', 'pair'],
  ['score(query: a, text: b).text', 'pair'],
  ['f([...a], [...b], "text")', 'pair'],
  ['f(a, b, max: max)', 'cutOff'],
  ['f(a, b, { max })', 'cutOff'],
  ['text.folded', 'text'],
  ['rank(query, candidates).sort((a, b) => a.score - b.score).map(({ text }) => text)', 'search'],
  ['f(...[a, b].map((text) => text.trim()))', 'pair'],
  ['f([a, b].map { text in text.lowercased() })', 'pair'],
  ['[...text].sort((a, b) => a.localeCompare(b))', 'text'],
  ['[text].map(text => fold(text))', 'text'],
  ['f(x, y)', undefined],
])('%s has the shape %s', (expression, shape) => {
  expect(shapeOf(expression)).toBe(shape);
});
