import { expect, test } from 'vitest';
import { loadUnicode, unicodeVersions } from '../../../../harness/contract/unicode.ts';
import { BREAK_STATES, splitClassOf, transition } from '../../../../harness/spec/generators/break-machine.ts';
import { clusters } from '../../../../ts-ref/reference/clusters.ts';
import { indexUnicode } from '../../../../ts-ref/reference/unicode.ts';

test.each(unicodeVersions())('Under Unicode %s the machine splits as the reference does', (version) => {
  const unicode = loadUnicode(version);
  const kinds = new Map();
  for (let scalar = 0; scalar < 0x20000; scalar++) {
    kinds.set(
      [unicode.breakClass(scalar), unicode.conjunctClass(scalar), unicode.isPictographic(scalar)].join(),
      scalar,
    );
  }

  // Every way to each state, and then every two scalars more.
  const seen = new Map();
  const walk = (scalars, state, count, stepsLeft) => {
    for (const scalar of kinds.values()) {
      const step = transition(state, splitClassOf(scalar, unicode));
      const [text, total] = [[...scalars, scalar], count + Number(!step.joins)];
      if (clusters(text, unicode).length !== total)
        expect.fail(text.map((part) => part.toString(16)).join(' '));
      const way = [state, scalar].join();
      const left = seen.has(way) ? stepsLeft - 1 : 2;
      seen.set(way, step.state);
      if (left > 0) walk(text, step.state, total, left);
    }
  };
  walk([], BREAK_STATES[0], 0, 2);
  expect(new Set(seen.values()).size).toBe(version === '17.0.0' ? 12 : 14);
});

test('Data for a version whose rules are not known is an error', () => {
  expect(() => indexUnicode({ ...loadUnicode('18.0.0').data, version: '19.0.0' })).toThrow(
    'the rules for splitting text in Unicode 19.0.0 are not known',
  );
});
