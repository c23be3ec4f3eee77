import { sumBy } from 'es-toolkit';
import { GROUNDS, type Battlefield } from '../../grid/battlefield';
import { censusOf, countOf } from '../../prep/dungeon/census';
import { MAP_FORMATS, tally, type Imported, type MapFormat } from './imported';

/** What `retcon import --json` prints. Scripts rely on these keys. */
export interface MapSummary {
  format: MapFormat;
  width: number;
  height: number;
  floorTiles: number;
  rooms: number;
  doors: number;
  secretDoors: number;
  wallSegments: number;
  warnings: string[];
}

/** The straight stretches along which floor meets rock. */
function rockFaces({ width, height, ground }: Battlefield): number {
  const open = (x: number, y: number): number =>
    Number((ground[y]?.[x] ?? GROUNDS.rock.mark) !== GROUNDS.rock.mark);
  let faces = 0;
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      const here = open(x, y);
      const left = open(x - 1, y);
      const above = open(x, y - 1);
      const corner = open(x - 1, y - 1);
      if (here !== above && here - above !== left - corner) faces++;
      if (here !== left && here - left !== above - corner) faces++;
    }
  }
  return faces;
}

export function summaryOf(format: MapFormat, { dungeon, warnings }: Imported): MapSummary {
  const fields = dungeon.levels.map(({ field }) => field);
  // The edge of a picture is not a wall.
  const isDug = format === 'watabou' || format === 'donjon';
  return {
    format,
    width: Math.max(...fields.map(({ width }) => width)),
    height: Math.max(...fields.map(({ height }) => height)),
    floorTiles: countOf(dungeon, 'floorTiles'),
    rooms: countOf(dungeon, 'rooms'),
    doors: countOf(dungeon, 'doors'),
    secretDoors: countOf(dungeon, 'secretDoors'),
    wallSegments: sumBy(fields, (field) => field.walls.length + (isDug ? rockFaces(field) : 0)),
    warnings,
  };
}

/** Describes what was imported, a sentence to a line. */
export function importedLines(format: MapFormat, imported: Imported): string[] {
  const { width, height, wallSegments } = summaryOf(format, imported);
  const counts = [...censusOf(imported.dungeon), ...tally(wallSegments, '# wall {segment|segments}')];
  return [`${MAP_FORMATS[format]}, ${width}x${height} tiles: ${counts.join(', ')}.`, ...imported.remarks];
}
