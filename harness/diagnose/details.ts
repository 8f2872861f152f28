import { quote } from 'shlex';
import { distance } from '../operations/distance.ts';
import type { Case } from '../operations/operation.ts';
import { describeLocation } from '../problem.ts';
import { type Answer, isRefusal, Thrown, Trouble } from '../protocol/answer.ts';
import { requestLine } from '../protocol/codec.ts';
import { decodeText } from '../protocol/wire.ts';
import type { FailureKind } from '../result/result.ts';
import { formatText } from '../text/notation.ts';
import { clip } from '../text/words.ts';
import type { Cause, MismatchWithCause } from './cause.ts';
import type { MismatchGroup } from './group.ts';
import { inWords } from './show.ts';
import { FEW_CALLS } from './smallest.ts';

const TITLES: Record<FailureKind, string> = {
  'wrong-answer': 'wrong answer',
  'missing-refusal': 'answers what it must refuse',
  'unexpected-refusal': 'refuses what it must answer',
  'wrong-refusal': 'wrong kind of refusal',
  'unknown-error': 'error of an unknown kind',
  'never-refuses': 'never refuses',
  difference: 'differs',
  crash: 'crash',
  hang: 'hang',
  memory: 'runaway memory',
  protocol: 'broken protocol',
  startup: 'stopped before the first case',
};

export const NEVER_REFUSES = 'It refused no input. If it is meant to have no limits, pass --no-limits.';

const OTHER_EXAMPLES = 2;
const LONGEST_SHOWN = 100;
const LOG_LINES = 6;

export function titleOf(kind: FailureKind, found?: Case): string {
  return kind === 'wrong-answer' && found?.operation.name === distance.name ? 'wrong distance' : TITLES[kind];
}

/** What a failure says beside its case. */
export function detailsOf({
  examples: [first, ...others],
  brokenLaws,
  fixture,
}: MismatchGroup<MismatchWithCause>): string[] {
  const distinct = new Map(others.map((other) => [requestLine(other), other]));
  distinct.delete(requestLine(first));
  const unexplained = first.cause.name ? [] : [...distinct.values()].slice(0, OTHER_EXAMPLES);
  const answer = (found: Case, answer: Answer) => clip(inWords(found, answer), LONGEST_SHOWN);
  return [
    answerDetails(first.actual),
    causeDetails(first.cause),
    historyDetails(first.earlier),
    brokenLaws.length > 0 ? `Its own answers break these laws: ${brokenLaws.join(', ')}.` : [],
    fixture?.location
      ? `It fails your fixture ${fixture.name} (${describeLocation(fixture.location)}) in this way.`
      : [],
    unexplained.map(
      (other) =>
        `Also ${shown(other)}: expected ${answer(other, other.expected)}, got ${answer(other, other.actual)}.`,
    ),
  ].flat();
}

export function answerDetails(actual: Answer): string[] {
  if (actual instanceof Trouble) {
    const lines = actual.log.trim().split('\n').slice(-LOG_LINES).join('\n');
    return lines === '' ? [] : [`Its last words:\n${lines}`];
  }
  if (isRefusal(actual) || !(actual instanceof Thrown)) return [];
  const mapping = quote(`${(actual as Thrown).name}=inputLimit`);
  return [`If that is its name for a refusal, say which: --error ${mapping} or =workLimit.`];
}

export function causeDetails({ isUnsure }: Cause): string[] {
  return isUnsure
    ? ['A known mistake may be the cause: it was too slow, or stopped, on the cases that tell those apart.']
    : [];
}

function historyDetails(earlier?: Case[]): string[] {
  if (earlier === undefined) return [];
  if (earlier.length === 0)
    return ['Alone in a fresh process this case passes: the fault depends on earlier calls, or on chance.'];
  const calls =
    earlier.length <= FEW_CALLS ? earlier.map(shown).join(', then ') : `${earlier.length} other calls`;
  return [`An earlier call leaves state behind. Alone this case passes; it fails after ${calls}.`];
}

function shown(found: Case): string {
  const [name, ...fields] = requestLine(found).split('\t').map(decodeText).map(formatText);
  return `${name}(${clip(fields.map((field) => `'${field}'`).join(', '), LONGEST_SHOWN)})`;
}
