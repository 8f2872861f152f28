import { expect, test } from 'vitest';
import { contractPage } from '../../../../harness/spec/documents/contract-page.ts';
import { loadSpec } from '../../../../harness/spec/load.ts';
import { withCases } from '../spec-folder.ts';

const pageOf = (...entries: string[]) => contractPage(loadSpec(withCases(...entries).directory), 'Generated');

test("A rule is stated with the contract's values, over the fixtures that cover it", () => {
  const page = pageOf('name: ours, rule: byte-limit, catches: A slip, a: x, b: y, distance: 1');
  expect(page).toContain(`## byte-limit

An input of more than 16384 UTF-8 bytes is refused with \`inputLimit\`.

| Fixture | Catches |
| --- | --- |
| ours | A slip |
| bytes-at-limit † | A limit one too low |
`);
  expect(page).toContain('| Latin |  | 0300..0344 |');
  expect(page).toContain('so it costs 2.\n\nNo fixture covers this rule.');
});

test("A fixture's text stays text", () => {
  const page = pageOf(
    'name: "<b>|`构`[a](b)", catches: "www.x.org &lt;\\n# \\u202E*", a: x, b: y, distance: 1',
  );
  expect(page.split('\n').at(-2)).toBe(
    '| \\<b\\>\\|\\`构\\`\\[a\\](b) | www\\.x.org \\&lt;\\\\n\\# \\\\u202E\\* |',
  );
});
