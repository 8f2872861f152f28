/** Answers every operation from the reference beside this file, which in a copy of the tree is a mutated one. */

import { loadContract } from '../harness/contract/load.ts';
import { operationNamed, operations } from '../harness/operations/index.ts';
import type { ContractOperation } from '../harness/operations/operation.ts';
import { answerLine } from '../harness/protocol/codec.ts';
import { serve } from '../harness/targets/typescript/programs/transport.ts';

const contract = loadContract();

serve(
  operations.map(({ name }) => name),
  (name, fields) => {
    const operation = operationNamed(name) as ContractOperation;
    return answerLine(operation, operation.expected(operation.decode(fields), contract));
  },
);
