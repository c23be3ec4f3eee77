import { expect, test, vi } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { played } from '../support/script';

test.each(SYSTEMS.filter(({ content }) => content.sample))(
  'the sample of $id plays into a fight with no die rolled and no face to spare',
  ({ id, content: { sample } }) => {
    const roller = vi.fn(() => 1);
    const { report, remarks } = played(sample!.script, roller);
    expect([report.system, report.stage, remarks]).toEqual([id, 'fighting', []]);
    expect(roller).not.toHaveBeenCalled();
  },
);
