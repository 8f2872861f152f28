/** A bundle is a library in one file. Its second line is a stamp: of its form, the contract and the lines below. */
import { readFileSync, statSync } from 'node:fs';
import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { shortHash, valuesOf } from '../frozen/values.ts';
import { swiftBundle } from '../generators/swift.ts';
import { generatedSwift } from '../generators/swift-literals.ts';
import { typescriptBundle } from '../generators/typescript-bundle.ts';
import type { Spec } from '../spec.ts';

const [NOTICE] = generatedSwift('').split('\n');

export const FORMS = {
  swift: (spec: Spec) => withoutNotice(swiftBundle(spec, { tests: false })),
  'swift-script': (spec: Spec) => withoutNotice(swiftBundle(spec, { tests: true })),
  typescript: (spec: Spec) => typescriptBundle(spec.contract),
};
export type Form = keyof typeof FORMS;

export const STAMP_START = '// edit-parity bundle: ';
const STAMP = new RegExp(`^${STAMP_START}(${Object.keys(FORMS).join('|')}), contract (\\w+), code (\\w+)\n`);

export function bundleContent(form: Form, spec: Spec): string {
  const code = FORMS[form](spec);
  return `${NOTICE}\n${STAMP_START}${form}, contract ${contractDigest(spec.contract)}, code ${shortHash(code)}\n${code}`;
}

export type BundleState =
  'current' | 'missing' | 'not a bundle' | 'edited' | 'of another form' | 'made under another contract';

/** Which version of edit-parity made it does not count, so that an upgrade fails no gate. */
export function stateOf(path: string, form: Form, contract: Contract): BundleState {
  const stamp = stampOf(path);
  if (typeof stamp === 'string') return stamp;
  if (stamp.isEdited) return 'edited';
  if (stamp.form !== form) return 'of another form';
  return stamp.contract === contractDigest(contract) ? 'current' : 'made under another contract';
}

/** What a file's stamp says, or why it has none. */
export function stampOf(
  path: string,
): { form: Form; contract: string; isEdited: boolean } | 'missing' | 'not a bundle' | 'edited' {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry) return 'missing';
  // Git may have checked the file out with CR LF.
  const source = entry.isFile() ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : '';
  const rest = withoutNotice(source);
  const match = STAMP.exec(rest);
  // A file into which someone pasted the library is theirs, so only its start tells.
  if (!match) return rest === source ? 'not a bundle' : 'edited';
  const [line, form, contract, code] = match;
  return { form: form as Form, contract, isEdited: code !== shortHash(rest.slice(line.length)) };
}

function withoutNotice(source: string): string {
  return source.startsWith(`${NOTICE}\n`) ? source.slice(NOTICE.length + 1) : source;
}

function contractDigest(contract: Contract): string {
  return shortHash(JSON.stringify(Object.entries(valuesOf(contract)).sort()));
}
