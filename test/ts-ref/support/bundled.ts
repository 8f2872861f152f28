import { transformSync } from 'esbuild';
import { typescriptBundle } from '../../../harness/spec/generators/typescript-bundle.ts';
import type * as Library from '../../../ts-ref/library/index.ts';
import type { Contract } from '../../../ts-ref/reference/contract.ts';

/** The library as `bundle` writes it under a contract, with its Form D laid open. */
export function libraryUnder(
  contract: Contract,
): typeof Library & { canonicalSpelling(text: string): string } {
  const source = `${typescriptBundle(contract)}export { canonicalSpelling };`;
  const { code } = transformSync(source, { loader: 'ts', format: 'iife', globalName: 'library' });
  return new Function(`${code} return library;`)();
}
