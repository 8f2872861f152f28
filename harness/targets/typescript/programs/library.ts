/** Serves every operation from a copy of the shipped library, and any calls into it. The argument is a Plan. */
import type * as Library from '../../../../ts-ref/library/index.ts';
import { operations } from '../../../operations/index.ts';
import type { ContractOperation } from '../../../operations/operation.ts';
import { type Answerer, callAnswerers, loadPlan, type Plan, serveAnswerers } from './answerers.ts';

const plan: Plan = JSON.parse(process.argv[2]);
const loaded = await loadPlan(plan);
const library = loaded.exports as unknown as typeof Library;

serveAnswerers([...operations.map(libraryAnswerer), ...callAnswerers(plan, loaded)]);

function libraryAnswerer(operation: ContractOperation): [string, Answerer] {
  const answer: Answerer = (fields) => {
    try {
      return operation.write(operation.call(operation.decode(fields), library));
    } catch (error) {
      if (error instanceof library.DistanceError) return `error ${error.kind}`;
      if (error instanceof RangeError) return 'error badOption';
      throw error;
    }
  };
  return [operation.name, answer];
}
