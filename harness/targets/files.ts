import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** In a fixed order, through links, and without hidden files or node_modules. */
export function filesUnder(folder: string, visited = new Set<string>()): string[] {
  const real = realpathSync(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) return filesUnder(path, visited);
      return stats?.isFile() ? [path] : [];
    });
}
