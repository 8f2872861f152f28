import { expect, test } from 'vitest';
import { htmlReport } from '../../../harness/reports/html/index.ts';
import { openPage } from '../../browser.ts';
import { AWKWARD, drift, failing, failure, pair, resultFullOf, UNSAFE } from './results.ts';

test('the page shows suites by targets, aligned characters and drift, and loads nothing', async (context) => {
  const page = await openPage(context);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const edits = [
    { kind: 'delete', a: 'א', b: '' },
    { kind: 'keep', a: 'ב', b: 'ב' },
  ] as const;
  const source = htmlReport({
    ...failing(failure({ ...pair(['א', 'ב'], ['ב']), edits: [...edits] })),
    drift: [drift()],
  });
  await page.setViewportSize({ width: 375, height: 700 });
  await page.setContent(source);

  expect(await page.locator('h1').innerText()).toBe('edit-parity: fail');
  expect(await page.locator('#suites td').allInnerTexts()).toEqual(['properties', '204 failed of 1,200']);
  expect(await page.locator('#drift td').first().innerText()).toBe('Khmer');
  const lefts = await page
    .locator('.aligned bdi')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().x));
  expect(lefts[0]).toBeLessThan(lefts[1]);
  expect(lefts[1]).toBe(lefts[2]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  expect(requests).toEqual([]);
  expect(source.length).toBeLessThan(10_000);
});

test('markup in any field is shown as text', async (context) => {
  const page = await openPage(context);
  const elementsWith = async (text: string) => {
    await page.setContent(htmlReport(resultFullOf(text)));
    return page.locator('*').evaluateAll((all) => [...new Set(all.map(({ tagName }) => tagName))].sort());
  };
  expect(await elementsWith('plain')).toEqual(await elementsWith(AWKWARD));
  expect(await page.title()).toBe('edit-parity: fail');
  expect(await page.locator('#errors pre').innerText()).toContain(AWKWARD.split('\n')[0]);
  expect(htmlReport(resultFullOf(AWKWARD))).not.toMatch(UNSAFE);
});
