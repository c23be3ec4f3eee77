import { resized } from '../../grid/battlefield';
import { LARGEST_SIDE } from '../../grid/geometry';
import { levelOf, lineIf, titleOf, underlayRemark, type MapFile } from './imported';
import type { Picture, Size } from './picture';

/** The pixels to a square that map makers export at, the likeliest first. */
const USUAL_PIXELS = [140, 70, 100, 256, 128, 72, 50];
const USUAL_TILES = 30;
const MOST_STRETCH = 0.05;

export const isStretched = (a: Size, b: Size): boolean =>
  Math.abs(Math.log((a.width * b.height) / (a.height * b.width))) > MOST_STRETCH;

export const tilesDown = (across: number, pixels: Size): number =>
  Math.max(1, Math.round((across * pixels.height) / pixels.width));

/** From a name such as "Crypt 30x20.png", or failing that from the picture's own size. */
export function guessTiles(fileName: string, pixels: Size): { tiles: Size; isNamed: boolean } {
  const fits = ({ width, height }: Size): boolean =>
    Math.min(width, height) >= 1 && Math.max(width, height) <= LARGEST_SIDE;
  const named = [...fileName.matchAll(/(\d+) ?[x×] ?(\d+)/gi)]
    .map(([, width, height]) => ({ width: Number(width), height: Number(height) }))
    .find((size) => fits(size) && (size.width !== pixels.width || size.height !== pixels.height));
  if (named) {
    const turned = { width: named.height, height: named.width };
    const isTurned = isStretched(named, pixels) && !isStretched(turned, pixels);
    return { tiles: isTurned ? turned : named, isNamed: true };
  }
  const over = (side: number): Size => ({
    width: Math.max(1, Math.round(pixels.width / side)),
    height: Math.max(1, Math.round(pixels.height / side)),
  });
  const even = USUAL_PIXELS.find(
    (side) => pixels.width % side === 0 && pixels.height % side === 0 && fits(over(side)),
  );
  return { tiles: over(even ?? Math.max(pixels.width, pixels.height) / USUAL_TILES), isNamed: false };
}

export const plainPicture = (picture: Picture, fileName: string): MapFile => ({
  format: 'image',
  picture,
  asks: ['tiles'],
  build(choices) {
    const guess = guessTiles(fileName, picture);
    const { width, height } = choices.tiles ?? guess.tiles;
    const level = levelOf({ width, height });
    const underlay = { hash: '', x: 0, y: 0, w: width, h: height };
    const isGuess = !choices.tiles && !guess.isNamed;
    const levels = [{ ...level, field: resized(null, width, height), underlay }];
    return {
      dungeon: { name: titleOf(null, fileName), notes: '', levels },
      remarks: [underlayRemark(picture)],
      warnings: [
        ...lineIf(isGuess, `Nothing says how many tiles it spans, so ${width}x${height} is a guess.`),
        ...lineIf(
          isStretched({ width, height }, picture),
          `The picture is stretched to fit ${width}x${height} tiles.`,
        ),
        'A picture has no walls, doors or rooms. Draw them over it.',
      ],
    };
  },
});
