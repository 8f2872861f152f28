import type { Case } from '../../../harness/operations/operation.ts';
import * as shipped from '../../../ts-ref/library/index.ts';

/** The library's answer to a case, in the wire form. */
export function libraryAnswer({ operation, input }: Case, library = shipped): string {
  try {
    return operation.write(operation.call(input, library));
  } catch (error) {
    if (error instanceof library.DistanceError) return `error ${error.kind}`;
    throw error;
  }
}
