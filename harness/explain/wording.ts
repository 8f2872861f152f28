import type { Answer, Trouble } from '../compare/answer.ts';
import { errorKindOf } from '../compare/answer.ts';
import { distance } from '../operations/distance.ts';
import type { Case } from '../operations/operation.ts';
import { requestLine } from '../protocol/codec.ts';
import type { FailureKind } from '../result/result.ts';
import { formatRequest } from '../text/notation.ts';
import { inWords } from './comparison.ts';
import type { Fault } from './faults.ts';
import { FEW_CALLS } from './reduce.ts';

const TITLES: Record<FailureKind, string> = {
  'wrong-answer': 'wrong answer',
  'missing-refusal': 'answers what it must refuse',
  'unexpected-refusal': 'refuses what it must answer',
  'wrong-refusal': 'wrong kind of refusal',
  'unknown-error': 'error of an unknown kind',
  'never-refuses': 'never refuses',
  crash: 'crash',
  hang: 'hang',
  memory: 'runaway memory',
  protocol: 'broken protocol',
  startup: 'stopped before the first case',
};

const OTHER_EXAMPLES = 2;
const LONGEST_SHOWN = 100;
const LOG_LINES = 6;
/** Swift and Node print these after the message, which they would crowd out. */
const STACK_FRAME = /^(?:\d+\s+\S+\s+0x|Current stack trace:|\s+at .*(?:node:|node_modules))/;

export function titleOf(kind: FailureKind, found?: Case): string {
  return kind === 'wrong-answer' && found?.operation === distance ? 'wrong distance' : TITLES[kind];
}

export function detailsOf({ examples: [first, ...others], isNeverRefusing, brokenLaws }: Fault): string[] {
  if (isNeverRefusing) {
    return [
      'It refused no input. If it is meant to have no limits, --no-limits leaves out the cases that the contract refuses.',
    ];
  }
  const unexplained =
    first.verdict.kind !== 'drift' && first.verdict.mistake ? [] : others.slice(0, OTHER_EXAMPLES);
  return [
    ...answerDetails(first.actual, first.verdict.kind),
    ...historyDetails(first.earlier),
    ...(brokenLaws.size > 0 ? [`Its own answers break these laws: ${[...brokenLaws].join(', ')}.`] : []),
    ...unexplained.map(
      (other) =>
        `Also ${shown(requestLine(other))}: contract ${clip(inWords(other.expected))}, got ${clip(inWords(other.actual))}.`,
    ),
  ];
}

export function answerDetails(actual: Answer, kind: string): string[] {
  if (typeof actual !== 'string') return lastWords(actual);
  if (kind !== 'unknown-error') return [];
  return [
    `If that is its name for a refusal, say which: --error ${JSON.stringify(`${errorKindOf(actual)}=inputLimit`)} or =workLimit.`,
  ];
}

export function lastWords({ log }: Trouble): string[] {
  const lines = log
    .trim()
    .split('\n')
    .filter((line) => !STACK_FRAME.test(line))
    .slice(-LOG_LINES)
    .join('\n');
  return lines === '' ? [] : [`Its last words:\n${lines}`];
}

function historyDetails(earlier?: string[]): string[] {
  if (earlier === undefined) return [];
  if (earlier.length === 0)
    return ['Alone in a fresh process this case passes: the fault depends on earlier calls, or on chance.'];
  const calls =
    earlier.length <= FEW_CALLS ? earlier.map(shown).join(', then ') : `${earlier.length} other calls`;
  return [`An earlier call leaves state behind. Alone this case passes; it fails after ${calls}.`];
}

function shown(request: string): string {
  const [name, ...fields] = formatRequest(request);
  return `${name}(${clip(fields.map((field) => `'${field}'`).join(', '))})`;
}

const clip = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text);
