import fc from 'fast-check';
import { expect, test } from 'vitest';
import { METRICS } from '../../../../ts-ref/reference/contract.ts';
import { editMatrix } from '../../../../ts-ref/reference/distance.ts';
import { libraryUnder } from '../../support/bundled.ts';
import { contract, ROOMY, sample } from '../../support/reference.ts';
import { textOver } from '../../support/texts.ts';

/** More letters than a signature has bits, and then few enough that many texts are near. */
const ALPHABETS = [
  Array.from({ length: 40 }, (_, index) => String.fromCharCode(0x4e00 + index)),
  [...'abcde'],
];

test.each(METRICS)('under %s, no filter drops a candidate that is within reach', (metric) => {
  const { SearchIndex } = libraryUnder({ ...contract, search: { ...contract.search, metric } });
  for (const alphabet of ALPHABETS) {
    const queries = sample(textOver(alphabet, 12, 3), 12);
    const edits = sample(
      fc.array(fc.tuple(fc.nat(3), fc.nat(11), fc.constantFrom(...alphabet)), { maxLength: 6 }),
      150,
    );
    const texts = queries.flatMap((query) => edits.map((some) => some.reduce(edited, query)));
    const index = new SearchIndex(texts, { limits: ROOMY });
    for (const query of queries) {
      const distances = texts.map(
        (text) => editMatrix([...query], [...text], metric)[query.length][text.length],
      );
      for (let maxDistance = 0; maxDistance <= 9; maxDistance++) {
        const { matches } = index.suggest(query, { maxDistance, limit: Infinity });
        const found = texts.map(() => -1);
        for (const { position, distance } of matches) found[position] = distance;
        expect(found.join()).toBe(
          distances.map((distance) => (distance > maxDistance ? -1 : distance)).join(),
        );
      }
    }
  }
});

function edited(text: string, [kind, place, letter]: [number, number, string]): string {
  const at = place % (text.length + 1);
  const [x, y] = [text.charAt(at), text.charAt(at + 1)];
  return text.slice(0, at) + [y + x, y, letter + y, letter + x + y][kind] + text.slice(at + 2);
}
