import { expect, it } from 'vitest';
import { BLANK, messageFor, messageSchema, received } from '#shared/ipc/display/message';
import { followed, framing, pixelsToTheInch } from '#shared/ipc/display/viewport';

const PICTURE = 'data:image/webp;base64,AAAA';
const TV = { width: 1920, height: 1080 };
const MAP = { width: 10, height: 8 };

it('sends a picture once, and forgets it when it is no longer shown', () => {
  const showing = { ...BLANK, pictures: { k1: PICTURE } };
  const [first, second] = [messageFor(BLANK, showing), messageFor(showing, showing)];
  expect([first.pictures, second.pictures]).toEqual([{ k1: PICTURE }, { k1: null }]);
  expect(received(received(BLANK, first), second)).toEqual(showing);
  expect(received(showing, messageFor(showing, BLANK))).toEqual(BLANK);
});

it('refuses a message with a key of its own, or a picture that is an address', () => {
  const passes = (more: object) => messageSchema.safeParse({ ...BLANK, ...more }).success;
  expect([{}, { state: {} }, { pictures: { k1: 'map.png' } }].map(passes)).toEqual([true, false, false]);
});

it('makes a tile an inch, whatever is in view', () => {
  const inch = pixelsToTheInch(TV, 55);
  expect(inch).toBeCloseTo(40.05, 2);
  expect(framing(TV, MAP, { x: 0, y: 0, w: 2, h: 2 }, inch)).toEqual({ x: 920, y: 500, tile: inch });
});

it('follows the DM over the explored map alone, however far the level runs on', () => {
  const wide = followed({ x: -5, y: -5, w: 40, h: 30 }, MAP);
  expect(followed({ x: -90, y: -20, w: 300, h: 250 }, MAP)).toEqual(wide);
  expect(framing(TV, MAP, wide, null)).toEqual(framing(TV, MAP, null, null));
  expect(followed({ x: 2, y: 2, w: 4, h: 3 }, MAP)).toEqual({ x: 2, y: 2, w: 4, h: 3 });
  expect(followed({ x: 30, y: 0, w: 10, h: 8 }, MAP)).toBeNull();
});
