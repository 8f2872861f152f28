import type { Contract } from '../../ts-ref/reference/contract.ts';
import { packagePath } from '../package-root.ts';
import { CannotCheck, type Problem } from '../problem.ts';
import { shownPath } from '../shown-path.ts';
import { yamlFile } from '../yaml/file.ts';
import { readYaml } from '../yaml/read.ts';
import { isMapping } from '../yaml/tree.ts';
import { validate } from '../yaml/validate.ts';
import { type Choices, withChoices } from './choices.ts';
import { contractSchema } from './schema.ts';
import { loadUnicode, unicodeVersions } from './unicode.ts';

/** Reads the contract of a spec folder, the package's own by default. */
export function loadContract(directory = packagePath('spec')): Contract {
  const problems: Problem[] = [];
  const contract = readContract(directory, problems);
  if (!contract) throw new CannotCheck(problems);
  return contract;
}

/** Gives nothing for a faulty contract, and adds each fault to `problems`. */
export function readContract(
  directory: string,
  problems: Problem[],
  choices: Partial<Choices> = {},
): Contract | undefined {
  const file = contractFile(directory);
  const known = problems.length;
  const [document, extra] = readYaml(file, problems);
  if (extra) problems.push({ message: 'a contract is one YAML document', location: extra.locate([]) });
  if (!document && problems.length === known) {
    problems.push({ message: 'the contract is empty', location: { file: shownPath(file) } });
  }
  if (!document) return undefined;

  const { value } = document;
  const version = unicodeVersions().find((version) => isMapping(value) && value.unicode === version);
  const unicode = version ? loadUnicode(version) : undefined;
  const values = validate(contractSchema(unicode), document, problems);
  if (!values || !unicode || problems.length > known) return undefined;
  const search = { ...values.search, metric: values.search.metric ?? values.metric };
  return withChoices({ ...values, unicode, search }, choices);
}

export function contractFile(directory: string): string {
  const file = yamlFile(directory, 'contract');
  if (file) return file;
  throw new CannotCheck(
    `there is no contract.yaml in ${shownPath(directory)}; \`edit-parity init\` writes a spec folder`,
  );
}
