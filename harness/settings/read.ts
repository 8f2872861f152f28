import { dirname, resolve } from 'node:path';
import { CannotCheck, type Problem } from '../problem.ts';
import { shownPath } from '../shown-path.ts';
import { LANGUAGES } from '../targets/languages.ts';
import { readYaml, type YamlDocument } from '../yaml/read.ts';
import { validate } from '../yaml/validate.ts';
import { comparedCall, comparisonOf } from './comparisons.ts';
import { settingsFile } from './find-spec.ts';
import { rebase } from './rebase.ts';
import { firstSchema, settingsSchema, sourcesIn } from './schema.ts';
import type { Settings } from './settings.ts';
import { idleChoice, namedTargets, unfitForContract } from './shorthand.ts';

/** The settings in a spec folder, if it has any, with paths that start at `folder`. */
export function readSettings(directory: string, folder = '.'): Settings | undefined {
  const file = settingsFile(directory);
  if (file === undefined) return undefined;
  const problems: Problem[] = [];
  const [document, extra] = readYaml(file, problems);
  if (extra) problems.push({ message: 'settings are one YAML document', location: extra.locate([]) });
  const isFirst = Object(document?.value).version === '1';
  const settings = document && (isFirst ? firstSettings : currentSettings)(document, problems);
  if (problems.length > 0) throw new CannotCheck(problems);
  if (!settings?.targets.length) {
    const message = 'the settings name nothing to check; add a target with swift, ts or command';
    throw new CannotCheck([
      { message, location: document?.locate([]) ?? { file: shownPath(file), line: 1 } },
    ]);
  }
  return rebase(settings, dirname(resolve(directory)), folder);
}

function currentSettings(document: YamlDocument, problems: Problem[]): Settings | undefined {
  const written = validate(settingsSchema, document, problems);
  if (!written) return undefined;
  const targets = Object.entries(written.targets).flatMap(([name, values]) => {
    const report = (message: string, ...key: string[]) =>
      problems.push({ message, location: document.locate(['targets', name, ...key]) });
    const sources = sourcesIn(values);
    const [key, another] = Object.keys(sources);
    if (key === undefined || another !== undefined) {
      report(`the target ${name} needs exactly one of ${Object.keys(LANGUAGES).join(', ')}`);
      return [];
    }
    const shorthand = {
      ...values,
      sources,
      calls: { [key]: values.distance },
      allowDrift: values['allow-drift'],
    };
    const [target] = namedTargets(shorthand);
    const idle = idleChoice(shorthand, [target], '');
    if (idle) report(idle.message, idle.key);
    const unfit = target.distance && unfitForContract(target.distance);
    if (unfit) report(unfit, 'distance');
    const compared = Object.entries(written.compare).flatMap(([comparison, calls]) =>
      Object.hasOwn(calls, name) ? comparedCall(comparison, calls[name]) : [],
    );
    // A target that is compared is held to the contract only if it says how.
    return compared.length > 0
      ? { ...target, name, compared, distance: values.distance ? target.distance : undefined }
      : { ...target, name };
  });
  const comparisons = Object.entries(written.compare).flatMap(([name, calls]) => {
    const unknown = Object.keys(calls).find((target) => !Object.hasOwn(written.targets, target));
    const comparison = unknown
      ? `there is no target ${unknown}; the targets are ${Object.keys(written.targets).join(', ')}`
      : comparisonOf(
          name,
          Object.entries(calls).map(([target, call]) => [target, comparedCall(name, call)]),
        );
    if (typeof comparison !== 'string') return comparison;
    problems.push({ message: comparison, location: document.locate(['compare', name, unknown ?? '']) });
    return [];
  });
  return { targets, comparisons, data: written.data, queries: written.queries };
}

function firstSettings(document: YamlDocument, problems: Problem[]): Settings | undefined {
  const written = validate(firstSchema, document, problems);
  if (!written) return undefined;
  const shorthand = {
    ...written,
    sources: sourcesIn(written),
    calls: { swift: written.call },
    allowDrift: written['allow-drift'],
  };
  const targets = namedTargets(shorthand);
  const idle = targets.length > 0 && idleChoice(shorthand, targets, '');
  if (idle) problems.push({ message: idle.message, location: document.locate([idle.key]) });
  return { targets, comparisons: [] };
}
