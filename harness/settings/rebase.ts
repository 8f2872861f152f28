import { relative, resolve } from 'node:path';
import { splitReference } from '../data/rows.ts';
import type { TargetSettings } from '../targets/target.ts';
import type { Settings } from './settings.ts';

/** Restates settings that were made in one folder so that they mean the same in another. */
export function rebase(settings: Settings, from: string, to: string): Settings {
  const [data, queries] = [settings.data, settings.queries].map((reference) => {
    if (reference === undefined) return undefined;
    const [path, column] = splitReference(resolve(from, reference));
    return relative(to, path) + (column ? `#${column}` : '');
  });
  return {
    ...settings,
    data,
    queries,
    targets: settings.targets.map((target) => rebaseTarget(target, from, to)),
  };
}

function rebaseTarget(target: TargetSettings, from: string, to: string): TargetSettings {
  const { language } = target;
  const move = (path: string) => relative(to, resolve(from, path)) || '.';
  const sources = target.sources.map((source) => {
    const path = language.pathOf(source, from);
    return language.rebase?.(source, move) ?? (path ? move(path) + source.slice(path.length) : source);
  });
  return { ...target, sources };
}
