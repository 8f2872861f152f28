/** A bundle is a library in one file. Its second line is a stamp, of the contract and of the lines below. */
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { valuesOf } from '../frozen/values.ts';
import { swiftBundle } from '../generators/swift.ts';
import { generatedSwift } from '../generators/swift-literals.ts';
import { typescriptBundle } from '../generators/typescript-bundle.ts';
import type { Spec } from '../spec.ts';

const [NOTICE] = generatedSwift('').split('\n');
const STAMP = /^\/\/ edit-parity bundle: contract (\w+), code (\w+)\n/;

export const FORMS = {
  swift: (spec: Spec) => withoutNotice(swiftBundle(spec, { tests: false })),
  'swift-script': (spec: Spec) => withoutNotice(swiftBundle(spec, { tests: true })),
  typescript: (spec: Spec) => typescriptBundle(spec.contract),
};
export type Form = keyof typeof FORMS;

export function bundleContent(form: Form, spec: Spec): string {
  const code = FORMS[form](spec);
  return `${NOTICE}\n// edit-parity bundle: contract ${contractDigest(spec.contract)}, code ${digest(code)}\n${code}`;
}

export type Standing = 'current' | 'missing' | 'not a bundle' | 'edited' | 'made under another contract';

/** A bundle that another version of edit-parity made under this contract is current: it gives the same answers. */
export function standingOf(path: string, contract: Contract): Standing {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry) return 'missing';
  // Git may have checked the file out with CR LF.
  const source = entry.isFile() ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : '';
  const rest = withoutNotice(source);
  const stamp = STAMP.exec(rest);
  // A file into which someone pasted the library is theirs, so only its start tells.
  if (!stamp) return rest === source ? 'not a bundle' : 'edited';
  if (stamp[1] !== contractDigest(contract)) return 'made under another contract';
  return stamp[2] === digest(rest.slice(stamp[0].length)) ? 'current' : 'edited';
}

function withoutNotice(source: string): string {
  return source.startsWith(`${NOTICE}\n`) ? source.slice(NOTICE.length + 1) : source;
}

function contractDigest(contract: Contract): string {
  return digest(JSON.stringify(Object.entries(valuesOf(contract)).sort()));
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
