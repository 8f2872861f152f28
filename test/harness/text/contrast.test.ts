import { expect, test } from 'vitest';
import { contrasted } from '../../../harness/text/contrast.ts';

test('only the part where look-alikes differ is escaped', () => {
  expect(contrasted(['ñ é ü', 'ñ e\u0301 ü'], 60)).toEqual(['ñ \\u{E9} ü', 'ñ e\\u{301} ü']);
  expect(contrasted(['é', 'e'], 60)).toEqual(['é', 'e']);
});

test('long answers are clipped around the place where they part', () => {
  const long = (middle) => 'a'.repeat(50) + middle + 'z'.repeat(50);
  expect(contrasted([long('1'), long('2')], 12)).toEqual(['…aaa1zzzzzz…', '…aaa2zzzzzz…']);
});
