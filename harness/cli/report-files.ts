import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { OptionValues } from 'commander';
import type { Problem } from '../problem.ts';
import { type FileReport, fileReports } from '../reports/index.ts';
import type { Result } from '../result/result.ts';

interface Request {
  report: FileReport;
  file: string;
}

/** Takes the flags as they came, because a refused command line has its reports too. */
export function requestedReports(values: OptionValues): Request[] {
  return fileReports.flatMap((report) => {
    const files: string[] = values[report.name] ?? [];
    return files.filter((file) => file && !file.startsWith('--')).map((file) => ({ report, file }));
  });
}

/** Writes all that can be written, and says what could not. */
export async function writeReports(requests: Request[], result: Result): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { report, file } of requests) {
    const content = (await report.load())(result);
    try {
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
