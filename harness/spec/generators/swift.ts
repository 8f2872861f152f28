/** The forms in which the Swift library ships. */

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { packagePath } from '../../package-root.ts';
import type { GeneratedFile, Spec } from '../spec.ts';
import { swiftContract } from './swift-contract.ts';
import { swiftFixtures } from './swift-fixtures.ts';
import { nonisolated } from './swift-isolation.ts';
import { generatedSwift } from './swift-literals.ts';
import { swiftTables } from './swift-tables.ts';

const LIBRARY = packagePath('swift', 'Sources', 'EditDistance');

/** One run asks for several forms, and the tables are most of the work. */
const tablesByUnicode = new WeakMap<Contract['unicode'], string>();

/** All the Swift that is generated and committed. */
export function swiftFiles(spec: Spec): GeneratedFile[] {
  return [
    ...Object.entries(constants(spec.contract)).map(([name, source]) => ({
      path: `${LIBRARY}/Generated/${name}`,
      content: generatedSwift(source),
    })),
    { path: packagePath('swift', 'edit-distance.swift'), content: swiftBundle(spec, { tests: true }) },
  ];
}

/** The library and its driver by file name: one module, whose binary serves the protocol. */
export function swiftSources(contract: Contract): Record<string, string> {
  return { ...library(contract), ...sourcesIn(packagePath('swift', 'Driver')) };
}

/** The library in one file: with `tests`, a script that runs the fixtures; without, a file for an app. */
export function swiftBundle(spec: Spec, { tests }: { tests: boolean }): string {
  if (!tests) return generatedSwift(nonisolated(join(library(spec.contract))));
  const { 'main.swift': _, ...sources } = swiftSources(spec.contract);
  const script = { ...sources, ...sourcesIn(packagePath('swift', 'Script')), Fixtures: swiftFixtures(spec) };
  return generatedSwift(
    `// Run this file to check it: xcrun swift edit-distance.swift\n\n${allPrivate(join(script))}`,
  );
}

function library(contract: Contract): Record<string, string> {
  const fresh = constants(contract);
  const written = Object.entries(sourcesIn(LIBRARY)).filter(([name]) => !(name in fresh));
  return { ...Object.fromEntries(written), ...fresh };
}

function constants(contract: Contract): Record<string, string> {
  const tables = tablesByUnicode.get(contract.unicode) ?? swiftTables(contract.unicode);
  tablesByUnicode.set(contract.unicode, tables);
  return { 'Contract.swift': swiftContract(contract), 'Tables.swift': tables };
}

function sourcesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.swift'),
  );
  return Object.fromEntries(
    paths.sort().map((path) => [basename(path), readFileSync(`${folder}/${path}`, 'utf8')]),
  );
}

function join(sources: Record<string, string>): string {
  return Object.entries(sources)
    .map(([name, source]) => `// MARK: - ${basename(name, '.swift')}\n\n${source}`)
    .join('\n');
}

/** Nothing imports a script, and `swift FILE` takes a third less time when it has few symbols to export. */
function allPrivate(source: string): string {
  return source.replace(/^( *)public /gm, '$1').replace(/^(?=(enum|struct|func|extension) )/gm, 'private ');
}
