import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Case, ContractOperation } from '../operations/operation.ts';
import type { Answer } from '../protocol/answer.ts';

/** Where expected answers come from: the contract, or another target. */
export interface Reference {
  name: string;
  /** Whether it is the first of the targets that are held to it. */
  isFirstTarget?: boolean;
  /** An answer for each case, or fewer if it has stopped. */
  ask(cases: readonly Case[]): Promise<Answer[]>;
}

export function contractReference(contract: Contract): Reference {
  return {
    name: 'contract',
    ask: async (cases) =>
      cases.map(({ operation, input }) => (operation as ContractOperation).expected(input, contract)),
  };
}
