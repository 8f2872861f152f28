import type { Language } from '../language.ts';
import { swift } from '../swift/language.ts';
import { typescript } from '../typescript/language.ts';

/** The package's own libraries, which are checked where nothing else is named. */
export const SHIPPED: Language[] = [
  { ...typescript, build: async (_, spec) => (await import('./typescript.ts')).shippedTypeScript(spec) },
  { ...swift, build: async ({ host }, spec) => (await import('./swift.ts')).shippedSwift(spec, host) },
];
