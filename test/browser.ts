import { chromium, type Page } from 'playwright-core';
import type { TestContext } from 'vitest';
import { programOrSkip } from './programs.ts';

/** A page in real Chromium, which closes with the test. */
export async function openPage(context: TestContext): Promise<Page> {
  const browser = await chromium.launch({ executablePath: programOrSkip('chromium', context) });
  context.onTestFinished(() => browser.close());
  return browser.newPage();
}
