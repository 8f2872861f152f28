import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { operationNamed } from '../../operations/index.ts';
import type { ContractOperation } from '../../operations/operation.ts';
import { preprocess } from '../../operations/preprocess.ts';
import { type Answer, isRefusal, isSame } from '../../protocol/answer.ts';
import { answerOf, inputOf } from '../../protocol/codec.ts';
import { quote } from '../../text/quote.ts';
import { clip } from '../../text/words.ts';
import { describeAnswer, inputLines } from '../fixtures/write.ts';
import type { Frozen } from './file.ts';
import { UNSTATED, valuesOf } from './values.ts';

export interface Change {
  description: string;
  /** Whether it can change a preprocessed text, which users may have stored. */
  isPreprocessing: boolean;
}

/** How a contract differs from the one that was frozen: in their values, then in their answers. */
export function changesSince(frozen: Frozen, contract: Contract): Change[] {
  return [...valueChanges(frozen, contract), ...answerChanges(frozen, contract)];
}

function valueChanges(frozen: Frozen, contract: Contract): Change[] {
  const values = { ...UNSTATED, ...frozen.values };
  return Object.entries(valuesOf(contract))
    .filter(([key, value]) => values[key] !== value)
    .map(([key, value]) => ({
      description: String(value).startsWith('sha256:')
        ? `${key} changed`
        : `${key}: ${values[key]} -> ${value}`,
      isPreprocessing: key.startsWith('preprocessing.'),
    }));
}

function answerChanges({ answers }: Frozen, contract: Contract): Change[] {
  return answers.flatMap(({ name, request, answer }) => {
    const [operationName] = request.split('\t');
    const operation = operationNamed(operationName) as ContractOperation;
    const input = inputOf(operation, request);
    const before = answerOf(operation, answer);
    const after = operation.expected(input, contract);
    if (isSame(withoutVersion(after), withoutVersion(before))) return [];
    const question = clip(inputLines({ operation, input }).join(', '), 120);
    return {
      description: `${quote(name)} (${question}) was ${describeAnswer(operation, before)}; now ${describeAnswer(operation, after)}`,
      // A refusal that comes or goes is the doing of the limits.
      isPreprocessing: operation === preprocess && !isRefusal(before) && !isRefusal(after),
    };
  });
}

/** A new preprocessing version is listed once, among the values, and not with each answer that reports it. */
function withoutVersion(answer: Answer): Answer {
  return Object.hasOwn(Object(answer), 'version') ? { ...(answer as object), version: null } : answer;
}
