import { distance } from './distance.ts';
import { graphemes } from './graphemes.ts';
import { limited } from './limited.ts';
import type { ContractOperation } from './operation.ts';
import { preprocess } from './preprocess.ts';
import { suggest } from './suggest.ts';
import { withMetric } from './with-metric.ts';
import { within } from './within.ts';

export const operations: ContractOperation[] = [
  distance,
  limited,
  within,
  withMetric,
  graphemes,
  preprocess,
  suggest,
];

const byName = new Map(operations.map((operation) => [operation.name, operation]));

export const operationNamed = (name: string) => byName.get(name);
