import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import type { Configuration } from 'electron-builder';
import { expect, test } from 'vitest';
import { RELEASE } from '../../build/electron-builder';

const validate = (config: Configuration) =>
  validateConfiguration(structuredClone(config), { isEnabled: false } as Parameters<
    typeof validateConfiguration
  >[1]);

test('the release configuration passes electron-builder’s schema', async () => {
  await expect(validate(RELEASE)).resolves.toBeUndefined();
});

test('which would notice a misspelt key', async () => {
  const misspelt = { ...RELEASE, nsis: { oneClik: false } } as Configuration;
  await expect(validate(misspelt)).rejects.toThrow(/nsis/);
});
