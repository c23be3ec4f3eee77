import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds serious or critical on the screen as it stands. */
export async function graveFindings(page: Page) {
  // Loading axe again, and describing every node that passes, would cost twice as much as the audit itself.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    return (await inPage.run({ resultTypes: ['violations'] })).violations;
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
}

export async function expectAccessible({ page }: { page: Page }) {
  expect(await graveFindings(page)).toEqual([]);
}
