/** Loads a user's module and says what it found, as JSON. The arguments are as for module.ts. */
import { existsSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findExport, functionsOf } from './exports.ts';

export interface Survey {
  url?: string;
  functions?: string[];
  hasExport?: boolean;
  /** Why it cannot be compiled or linked. An error in its top-level code is not one of these. */
  fault?: string;
}

const [specifier, name] = process.argv.slice(2);
const report = (survey: Survey) => writeFileSync(4, `${JSON.stringify(survey)}\n`);

try {
  const file = pathToFileURL(specifier);
  const parent = pathToFileURL('./').href;
  const url = import.meta.resolve(existsSync(file) ? file.href : specifier, parent);
  // Said first, since loading may never return.
  report({ url });
  const module = await import(url);
  report({ functions: [...functionsOf(module).keys()], hasExport: findExport(module, name) !== undefined });
} catch (error) {
  report(isFault(Object(error)) ? { fault: (error as Error).message } : {});
}
process.exit();

function isFault({ name, code = '', message }: NodeJS.ErrnoException): boolean {
  // JSON.parse throws a SyntaxError too, but only as the code runs.
  if (name === 'SyntaxError') return !message.includes('JSON');
  return /MODULE|PACKAGE|IMPORT|EXTENSION|REQUIRE/.test(code) || /Transform failed|Parse error/.test(message);
}
