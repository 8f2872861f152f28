/** Answers every operation from the reference beside this file, which in a copy of the tree is a mutated one. */

import { loadTerms } from '../harness/contract/load.ts';
import { operations } from '../harness/operations/index.ts';
import type { Operation } from '../harness/operations/operation.ts';
import { contractOracle } from '../harness/operations/oracle.ts';
import { serve } from '../harness/targets/typescript/programs/transport.ts';

const oracle = contractOracle(loadTerms());
const byName = new Map(operations.map((operation) => [operation.name, operation]));

serve([...byName.keys()], (name, fields) => {
  const operation = byName.get(name) as Operation;
  return operation.expected(operation.decode(fields), oracle);
});
