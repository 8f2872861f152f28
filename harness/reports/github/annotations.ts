import { relative } from 'node:path';
import type { Location } from '../../problem.ts';
import type { Result } from '../../result/result.ts';
import { visible } from '../../text/visible.ts';
import { clip } from '../../text/words.ts';
import { driftBody } from '../terminal/drift.ts';
import { failureBody } from '../terminal/failure.ts';
import { describeDrift } from '../wording/drift.ts';
import { failureHeadline } from '../wording/failure.ts';
import { inert } from '../wording/inert.ts';
import { problemLines } from '../wording/problem.ts';

// GitHub shows no more than this of one step's errors.
const MOST_ANNOTATIONS = 10;
const LONGEST_MESSAGE = 4096;

interface Annotation {
  level?: 'warning';
  title: string;
  lines: string[];
  location?: Location;
}

/** Workflow commands, with files named from `workspace`, the root of the repository. */
export function annotations(result: Result, workspace: string): string[] {
  const all: Annotation[] = [
    ...result.errors.map(({ message, location }) => ({
      title: 'Could not be checked',
      lines: problemLines({ message }),
      location,
    })),
    ...result.failures.map((failure) => ({
      title: failureHeadline(failure),
      lines: failureBody(failure),
      location: failure.location,
    })),
    ...describeDrift(result).map((view): Annotation => {
      const { files: [file] = [], calls: [call] = [] } =
        result.targets.find(({ name }) => name === view.target) ?? {};
      return {
        level: view.isWaived ? 'warning' : undefined,
        title: `Drift in ${view.headline}`,
        lines: driftBody(view),
        location: call?.location ?? (file ? { file } : undefined),
      };
    }),
  ];
  return all.slice(0, MOST_ANNOTATIONS).map((annotation) => command(annotation, workspace));
}

function command({ level, title, lines, location }: Annotation, workspace: string): string {
  const file = location && relative(workspace, location.file);
  const place = file && !file.startsWith('../') ? { file, line: location.line } : {};
  const properties = Object.entries({ ...place, title: clip(title, 200) })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encode(inert(visible(String(value))), /[%:,]/g)}`);
  const message = clip(lines.map(inert).join('\n') || title, LONGEST_MESSAGE);
  return `::${level ?? 'error'} ${properties.join(',')}::${encode(inert(message), /[%\n]/g)}`;
}

function encode(text: string, special: RegExp): string {
  return text.replace(special, encodeURIComponent);
}
