import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { realTexts } from '../../../harness/cases/generators/real-text.ts';
import { loadUnicode } from '../../../harness/contract/unicode.ts';
import { packagePath } from '../../../harness/package-root.ts';

test('each script has distinct words and phrases of its own, free of markup', () => {
  const unicode = loadUnicode('17.0.0');
  expect(realTexts().length).toBeGreaterThan(30);
  for (const { script, words, phrases } of realTexts()) {
    expect(new Set(words).size).toBe(150);
    expect(phrases.length).toBeGreaterThanOrEqual(8);
    const texts = [...words, ...phrases];
    expect(texts.filter((text) => unicode.script(text.codePointAt(0)) !== script)).toEqual([]);
    expect(texts.join()).not.toMatch(/&#|</);
  }
});

test('the stored sample and its licence are what the sources give', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'edit-parity-text-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await execa(process.execPath, ['--import', 'tsx', packagePath('scripts', 'extract-text.ts'), folder]);
  const filesIn = (path) => readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')]);
  expect(filesIn(packagePath('spec', 'text'))).toEqual(filesIn(folder));
});
