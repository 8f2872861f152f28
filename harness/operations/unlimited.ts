import { type Contract, NO_LIMITS } from '../../ts-ref/reference/contract.ts';
import { Thrown } from '../protocol/answer.ts';
import type { ContractOperation } from './operation.ts';

export function withoutLimits(contract: Contract): Contract {
  return { ...contract, limits: NO_LIMITS };
}

/** For a case past the limits, put to code that is not held to them: the true answer will do, or any error. */
export function unlimited(operation: ContractOperation): ContractOperation {
  return {
    ...operation,
    expected: (input, contract) => operation.expected(input, withoutLimits(contract)),
    means: (actual, ...rest) => actual instanceof Thrown || (operation.means?.(actual, ...rest) ?? false),
  };
}
