/** Serves every operation from the shipped library. The argument is the URL of its index. */
import type * as Library from '../../../../ts-ref/library/index.ts';
import { operations } from '../../../operations/index.ts';
import type { Operation } from '../../../operations/operation.ts';
import { serve } from './transport.ts';

const library: typeof Library = await import(process.argv[2]);
const byName = new Map(operations.map((operation) => [operation.name, operation]));

serve([...byName.keys()], (name, fields) => {
  const operation = byName.get(name) as Operation;
  try {
    return operation.call(operation.decode(fields), library);
  } catch (error) {
    if (error instanceof library.DistanceError) return `error ${error.kind}`;
    if (error instanceof RangeError) return 'error badOption';
    throw error;
  }
});
