import type { Result } from '../result/result.ts';

export interface FileReport {
  /** The report is asked for with `--NAME FILE`. */
  name: string;
  description: string;
  extension: string;
  load(): Promise<(result: Result) => string>;
}

/** Loaded only when asked for, as `--help` reads this list too. */
export const fileReports: FileReport[] = [
  {
    name: 'json',
    description: 'JSON',
    extension: 'json',
    load: async () => (result) => `${JSON.stringify(result, undefined, 2)}\n`,
  },
  {
    name: 'junit',
    description: 'JUnit XML',
    extension: 'xml',
    load: async () => (await import('./junit.ts')).junitReport,
  },
  {
    name: 'html',
    description: 'one HTML page',
    extension: 'html',
    load: async () => (await import('./html/index.ts')).htmlReport,
  },
];
