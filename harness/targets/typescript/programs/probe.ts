/** Says how this Node splits and compares a pair. See "Probes" in docs/protocol.md. */
import { decodeText } from '../../../protocol/wire.ts';
import { serve } from './transport.ts';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

serve(['probe'], (_, fields) => {
  const [a, b] = fields.map((field) => decodeText(field).toWellFormed());
  const numbers = new Map<string, number>();
  const numbered = (text: string) =>
    Array.from(segmenter.segment(text), ({ segment }) => {
      const spelling = segment.normalize();
      if (!numbers.has(spelling)) numbers.set(spelling, numbers.size);
      return numbers.get(spelling);
    }).join(' ');
  return [Number(a.normalize() === b.normalize()), numbered(a), numbered(b)].join('\t');
});
