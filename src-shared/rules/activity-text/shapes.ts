import { readNumber } from '../../forms/fields';
import { LARGEST_AREA, type Shape } from '../../grid/areas';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import type { Terms } from '../system/terms';

export const LONGEST_RANGE = 999;

export const SHAPE_EXAMPLES =
  'cone 6, circle 4 within 20, line 10, radius 2, area 3 within 10, or blast 3 by 2';

/** Reads an area as `shapeText` words it, in tiles. Its last distance can be the name of a band. */
export function readShape(text: string, { ranges = [] }: Pick<Terms, 'ranges'> = {}): Shape {
  const [, start, end] = /^(.* within|[a-z]+) (\D+)$/.exec(normalized(text)) ?? [];
  const band = ranges.find(({ name }) => name === end);
  const [, kind, first = '', second] =
    /^([a-z]+) ?(\d+)(?: ?(?:within|by|x) ?(\d+))?$/.exec(
      band ? `${start} ${band.tiles}` : normalized(text),
    ) ?? [];
  const size = (digits: string): number => readNumber('An area’s size', digits, 1, LARGEST_AREA);
  const range = (digits: string): number => readNumber('An area’s range', digits, 1, LONGEST_RANGE);
  if ((kind === 'radius' || kind === 'burst') && !second) return { kind: 'radius', size: size(first) };
  if ((kind === 'area' || kind === 'square' || kind === 'cube') && second)
    return { kind: 'area', size: size(first), within: range(second) };
  if (kind === 'blast' && second) return { kind, width: size(first), length: size(second) };
  if (kind === 'circle' || kind === 'sphere')
    return { kind: 'circle', size: size(first), ...(second && { within: range(second) }) };
  if (kind === 'cone' && !second) return { kind, length: size(first) };
  if (kind === 'line') return { kind, length: size(first), width: size(second ?? '1') };
  return refuse(`“${text}” is not an area. Write ${SHAPE_EXAMPLES}.`);
}
