import type * as library from '../../ts-ref/library/index.ts';
import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { RuleName } from '../contract/rules.ts';
import type { Answer, Thrown, Value } from '../protocol/answer.ts';
import type { Codec } from '../protocol/codec.ts';
import type { FixtureForm } from './fixture-form.ts';

/** One kind of question: how it crosses the wire, and how its cases are shown and shrunk. */
export interface Operation<Input = unknown, Result extends Value = Value> extends Codec<Input, Result> {
  /** The texts of a case by their labels. */
  texts(input: Input): Record<string, string>;
  withTexts(input: Input, texts: string[]): Input;
  /** The other arguments, in words. */
  options(input: Input): string[];
  /** The same case with fewer or plainer arguments. */
  simpler(input: Input): Input[];
  /** Whether an answer that is not the same as the expected one still means it. */
  means?(actual: Answer, expected: Answer, input: Input): boolean;
  /** The answer, if it follows from the distance of two texts. Drift and known mistakes can then explain it. */
  fromDistance?(distance: number | Thrown, input: Input): Result | Thrown;
  /** The rule that a failing case is most about. Without it, that is told from the texts. */
  rule?(input: Input, expected: Answer): RuleName;
}

/** A question that the contract answers, and the libraries too. */
export interface ContractOperation<Input = unknown, Result extends Value = Value>
  extends Operation<Input, Result> {
  /** The reference's answer. */
  expected(input: Input, contract: Contract): Result | Thrown;
  /** The answer of a module with the TypeScript library's exports. It throws what that throws. */
  call(input: Input, module: typeof library): Result;
  fixture: FixtureForm<Input, Result>;
}

export interface Case<Kind extends Operation = Operation> {
  operation: Kind;
  input: unknown;
}

export type ContractCase = Case<ContractOperation>;

export function textsOf({ operation, input }: Case): string[] {
  return Object.values(operation.texts(input));
}

export function withTexts({ operation, input }: Case, texts: string[]): Case {
  return { operation, input: operation.withTexts(input, texts) };
}

/** False for a case of a comparison. */
export const isContractCase = ({ operation }: Case) => 'expected' in operation;
