import type { Group } from './group.ts';
import { buildClient } from './swift/client.ts';
import { extremesTable } from './swift/extremes.ts';
import { pairTables } from './swift/pairs.ts';
import { searchTable } from './swift/search.ts';

export const swift: Group = {
  name: 'swift',
  *run(set) {
    const client = buildClient();
    yield* pairTables(client, set);
    yield searchTable(client, set);
    yield extremesTable(client);
  },
};
