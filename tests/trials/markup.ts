import assert from 'node:assert/strict';
import { tourWithMarkup } from '../e2e/markup-tour';
import { launch, withApp } from './stage';
import type { Trial } from './trial';

export const markupIn =
  (system: string): Trial =>
  () =>
    withApp(async (retcon) => {
      await launch(retcon);
      await retcon.resize(1280, 720);
      const { length: fields } = await tourWithMarkup(retcon, system);
      assert.deepEqual(retcon.errors, []);
      return { figures: { fields }, summary: `${fields} fields seen as they were typed`, failures: [] };
    });
