import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** What axe finds serious or critical on the screen as it stands. */
export async function graveFindings(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
}

export async function expectAccessible({ page }: { page: Page }) {
  expect(await graveFindings(page)).toEqual([]);
}
