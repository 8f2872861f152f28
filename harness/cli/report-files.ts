import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { OptionValues } from 'commander';
import type { Problem } from '../problem.ts';
import { type FileReport, fileReports } from '../reports/index.ts';
import type { Result } from '../result/result.ts';

interface Request {
  report: FileReport;
  file: string;
}

/** How the JUnit and HTML reports start, in this version and the earlier ones. */
const OPENINGS = [
  /^<\?xml [^>]*>\s*<testsuites name="edit-parity" /,
  /^<!doctype html>.{0,1000}<title>edit-parity: (pass|fail|error)<\/title>/s,
];

/** Takes the flags as they came, because a refused command line has its reports too. */
export function requestedReports(values: OptionValues): Request[] {
  return fileReports.flatMap((report) => {
    const files: string[] = values[report.name] ?? [];
    return files.filter((file) => file && !file.startsWith('--')).map((file) => ({ report, file }));
  });
}

/** Writes all that can be written, and says what could not. It replaces only a report or an empty file. */
export async function writeReports(requests: Request[], result: Result): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { report, file } of requests) {
    const content = (await report.load())(result);
    try {
      if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
        throw new Error(
          `${file} is a folder. Name a file, such as ${join(file, `report.${report.extension}`)}.`,
        );
      if (holdsOtherWork(file)) {
        throw new Error(
          `${file} is there already and is not an earlier report. Name another file, or remove it.`,
        );
      }
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    } catch (error) {
      problems.push({ message: `--${report.name} could not be written: ${(error as Error).message}` });
    }
  }
  return problems;
}

export function clashes(requests: Request[]): Problem[] {
  return requests.flatMap(({ report, file }) => {
    const first = requests.find((other) => resolve(other.file) === resolve(file))?.report;
    return first === report ? [] : [{ message: `--${first?.name} and --${report.name} both name ${file}.` }];
  });
}

/** A pipe or a device, such as /dev/stdout, can be written only once. */
export function isRewritable({ file }: Request): boolean {
  try {
    const stats = statSync(file);
    return stats.isFile() || stats.isDirectory();
  } catch {
    return true;
  }
}

function holdsOtherWork(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const text = readFileSync(file, 'utf8');
  return !OPENINGS.some((opening) => opening.test(text)) && !isJsonReport(text);
}

function isJsonReport(text: string): boolean {
  try {
    const { version, verdict, failures } = JSON.parse(text);
    return (
      Number.isInteger(version) && ['pass', 'fail', 'error'].includes(verdict) && Array.isArray(failures)
    );
  } catch {
    return false;
  }
}
