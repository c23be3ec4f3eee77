import { describe, expect, it } from 'vitest';
import { placeAfter, placeOn, type Desktop, type DisplayTarget } from '#shared/ipc/display/placement';

const [LAPTOP, MONITOR, TV] = [1, 2, 3];
const desktop = (ids: number[], remembered: DisplayTarget | null = null, dm = LAPTOP): Desktop => ({
  monitors: ids.map((id) => ({ id, label: '', width: 1920, height: 1080 })),
  dm,
  remembered,
});

describe('where the player display opens', () => {
  it.each([
    ['in a window, with one display', desktop([LAPTOP]), 'window'],
    ['in a window, where the remembered TV is gone', desktop([LAPTOP], TV), 'window'],
    ['on the other display', desktop([LAPTOP, TV]), TV],
    ['on the remembered one of two', desktop([LAPTOP, MONITOR, TV], MONITOR), MONITOR],
    ['never on the DM’s, though it is remembered', desktop([LAPTOP, TV], TV, TV), LAPTOP],
    ['in a window, where the DM chose one', desktop([LAPTOP, TV], 'window'), 'window'],
  ])('%s', (_name, given, place) => expect(placeOn(given)).toBe(place));
});

describe('as displays come and go', () => {
  it('waits when its TV is unplugged, even with another display free', () => {
    expect(placeAfter(TV, desktop([LAPTOP], TV))).toBe('unplugged');
    expect(placeAfter(TV, desktop([LAPTOP, MONITOR], TV))).toBe('unplugged');
    expect(placeAfter('unplugged', desktop([LAPTOP, MONITOR], TV))).toBe('unplugged');
  });

  it('gives way to the DM’s window, and comes back when that leaves', () => {
    expect(placeAfter(TV, desktop([TV], TV, TV))).toBe('unplugged');
    expect(placeAfter('unplugged', desktop([LAPTOP, TV], TV))).toBe(TV);
  });

  it('goes to a TV that is plugged in, under any id', () => {
    expect(placeAfter('unplugged', desktop([LAPTOP, 9], TV), 9)).toBe(9);
    expect(placeAfter('window', desktop([LAPTOP, TV]), TV)).toBe(TV);
  });

  it('otherwise stays as it is', () => {
    expect(placeAfter('closed', desktop([LAPTOP, TV], TV), TV)).toBe('closed');
    expect(placeAfter('window', desktop([LAPTOP, TV], 'window'), TV)).toBe('window');
    expect(placeAfter(TV, desktop([LAPTOP, MONITOR, TV], TV), MONITOR)).toBe(TV);
  });
});
