/** Folders and processes that tests make and look for. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa, execaSync } from 'execa';
import { expect, onTestFinished, vi } from 'vitest';

/** A folder with a space in its name, holding these files until the test ends. Any of them can be run. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'edit parity ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

/** Sets a variable until the test ends. */
export function setEnvironment(name: string, value: string): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A long sleep that no other process has in its command line. */
export const uniqueSleep = () => `sleep ${600 + Math.random()}`;

/** The command lines of living processes that hold this text. */
export function processesWith(text: string): string[] {
  return execaSync('ps', ['-A', '-ww', '-o', 'args='])
    .stdout.split('\n')
    .filter((line) => line.includes(text));
}

const PATIENCE = { timeout: 120_000, interval: 100 };

export const untilRunning = (command: string) =>
  expect.poll(() => processesWith(command), PATIENCE).toContain(command);
export const untilGone = (text: string) => expect.poll(() => processesWith(text), PATIENCE).toEqual([]);
export const until = (condition: () => boolean) => expect.poll(condition, PATIENCE).toBe(true);

/** Runs a module in a Node of its own, to be interrupted. Its imports are relative to the checkout. */
export function startHarness(source: string) {
  return execa(process.execPath, ['--import', 'tsx', '--input-type=module'], {
    input: source,
    reject: false,
  });
}
