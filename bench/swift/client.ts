import { execaSync } from 'execa';
import { packagePath } from '../../harness/package-root.ts';

/** Runs a benchmark of Sources/main.swift on lists of texts, and returns its figures. */
export type Client = <Figures = Record<string, number>>(benchmark: string, ...lists: string[][]) => Figures;

export function buildClient(): Client {
  const folder = packagePath('bench', 'swift');
  execaSync('swift', ['build', '--configuration', 'release', '--package-path', folder]);
  return (benchmark, ...lists) => {
    const input = lists.map((list) => `${list.map((text) => `${text}\0`).join('')}\u0001`).join('');
    return JSON.parse(execaSync(`${folder}/.build/release/Bench`, [benchmark], { input }).stdout);
  };
}
