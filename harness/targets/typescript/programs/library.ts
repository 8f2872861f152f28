/** Serves every operation from the shipped library. The argument is the URL of its index. */

import type * as Library from '../../../../ts-ref/library/index.ts';
import { operationNamed, operations } from '../../../operations/index.ts';
import type { ContractOperation } from '../../../operations/operation.ts';
import { serve } from './transport.ts';

const library: typeof Library = await import(process.argv[2]);

serve(
  operations.map(({ name }) => name),
  (name, fields) => {
    const operation = operationNamed(name) as ContractOperation;
    try {
      return operation.write(operation.call(operation.decode(fields), library));
    } catch (error) {
      if (error instanceof library.DistanceError) return `error ${error.kind}`;
      if (error instanceof RangeError) return 'error badOption';
      throw error;
    }
  },
);
