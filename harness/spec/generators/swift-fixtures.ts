import { answerLine, requestLine } from '../../protocol/codec.ts';
import { encodeText } from '../../protocol/wire.ts';
import { findRepeats } from '../../text/repeats.ts';
import type { Fixture, Spec } from '../spec.ts';
import { linesLiteral } from './swift-literals.ts';

/** The top-level code of the script. swift/Script/SelfTest.swift reads its lines. */
export function swiftFixtures({ fixtures }: Spec): string {
  return `EditParitySelfTest.run(${linesLiteral(fixtures.map(fixtureLine))})\n`;
}

function fixtureLine(fixture: Fixture): string {
  const answer = answerLine(fixture.operation, fixture.expected).match(/\W*\w+|\W+/g) ?? [];
  const request = withoutBars(requestLine(fixture)).match(/%.{4}|./gsu) ?? [];
  return [withoutBars(encodeText(fixture.name)), compact(answer), compact(request)].join('\t');
}

function compact(items: string[]): string {
  return findRepeats(items)
    .map(({ unit, times }) => (times === 1 ? unit.join('') : `|${times}|${unit.join('')}|`))
    .join('');
}

const withoutBars = (text: string) => text.replaceAll('|', '%007C');
