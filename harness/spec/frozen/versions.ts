import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Change } from './changes.ts';
import type { Frozen } from './file.ts';

/** What must be done to the contract's versions before the changes may be frozen. */
export function versionDemands({ values }: Frozen, changes: Change[], contract: Contract): string[] {
  const versions = [
    { key: 'version', now: contract.version, mustRise: changes.length > 0 },
    {
      key: 'preprocessing.version',
      now: contract.preprocessing.version,
      mustRise: changes.some(({ isPreprocessing }) => isPreprocessing),
    },
  ];
  return versions
    .filter(({ key, now, mustRise }) => mustRise && now <= Number(values[key]))
    .map(({ key }) => `raise ${key} to ${Number(values[key]) + 1}`);
}
