import type { Result } from '../result/result.ts';

export function jsonReport(result: Result): string {
  return `${JSON.stringify(result, undefined, 2)}\n`;
}
