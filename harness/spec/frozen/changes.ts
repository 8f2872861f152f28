import { operations } from '../../operations/index.ts';
import type { Operation } from '../../operations/operation.ts';
import { contractOracle } from '../../operations/oracle.ts';
import { preprocess } from '../../operations/preprocess.ts';
import { errorKindOf } from '../../protocol/wire.ts';
import { abridge, quote } from '../../text/quote.ts';
import { describeAnswer, inputLines } from '../fixtures/write.ts';
import type { Terms } from '../spec.ts';
import type { Frozen } from './file.ts';
import { valuesOf } from './values.ts';

export interface Change {
  description: string;
  /** Whether it can change a preprocessed text, which users may have stored. */
  isPreprocessing: boolean;
}

/** How the terms differ from those that were frozen: in their values, then in their answers. */
export function changesSince(frozen: Frozen, terms: Terms): Change[] {
  return [...valueChanges(frozen, terms), ...answerChanges(frozen, terms)];
}

function valueChanges({ values }: Frozen, terms: Terms): Change[] {
  return Object.entries(valuesOf(terms))
    .filter(([key, value]) => values[key] !== value)
    .map(([key, value]) => ({
      description: String(value).startsWith('sha256:')
        ? `${key} changed`
        : `${key}: ${values[key]} -> ${value}`,
      isPreprocessing: key.startsWith('preprocessing.'),
    }));
}

function answerChanges({ answers }: Frozen, terms: Terms): Change[] {
  const oracle = contractOracle(terms);
  return answers.flatMap(({ name, request, answer: before }) => {
    const [operationName, ...fields] = request.split('\t');
    const operation = operations.find(({ name }) => name === operationName) as Operation;
    const input = operation.decode(fields);
    const after = operation.expected(input, oracle);
    if (withoutVersion(after) === withoutVersion(before)) return [];
    const question = abridge(inputLines({ operation, input }).join(', '), 120);
    return {
      description: `${quote(name)} (${question}) was ${describeAnswer(operation, before)}; now ${describeAnswer(operation, after)}`,
      // A refusal that comes or goes is the doing of the limits.
      isPreprocessing: operation === preprocess && !errorKindOf(before) && !errorKindOf(after),
    };
  });
}

/** A new preprocessing version is listed once, among the values, and not with each answer that reports it. */
function withoutVersion(answer: string): string {
  return answer.replace(/^v\d+ /, '');
}
