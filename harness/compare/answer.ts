import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { ContractOperation, Operation } from '../operations/operation.ts';
import { REFUSALS } from '../protocol/answer.ts';
import { answerLine } from '../protocol/codec.ts';

/** A line of the protocol, or what happened in its place. */
export type Answer = string | Trouble;

export interface Trouble {
  kind: 'crash' | 'hang' | 'memory' | 'protocol';
  /** What the process did: `ended with SIGILL`. */
  summary: string;
  log: string;
}

const CONTRACT_KINDS: readonly string[] = REFUSALS;

export function isRefusal(answer: Answer): boolean {
  return typeof answer === 'string' && CONTRACT_KINDS.includes(errorKindOf(answer) ?? '');
}

/** Renames a target's own error, such as `Fuzzy.Failure.tooLong`, by its whole name or any dotted part. */
export function withContractKind(answer: Answer, kindsByName: Record<string, string>): Answer {
  const name = typeof answer === 'string' ? errorKindOf(answer) : undefined;
  if (name === undefined) return answer;
  const parts = name.split('.');
  const names = [...parts.map((_, start) => parts.slice(start).join('.')), ...parts.toReversed()];
  const mapped = names.find((candidate) => Object.hasOwn(kindsByName, candidate));
  if (mapped !== undefined) return `error ${kindsByName[mapped]}`;
  const last = parts[parts.length - 1];
  return CONTRACT_KINDS.includes(last) ? `error ${last}` : answer;
}

export const errorKindOf = (answer: string) => (answer.startsWith('error ') ? answer.slice(6) : undefined);
export const oldLine = (answer: number | string) =>
  typeof answer === 'number' ? String(answer) : `error ${answer}`;
export const expectedLine = (operation: Operation, input: unknown, contract: Contract) =>
  answerLine(operation, (operation as ContractOperation).expected(input, contract));
