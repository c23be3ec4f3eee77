import { basename } from 'node:path';
import { LARGEST_SIDE } from '../../src-shared/field/geometry';
import type { Size } from '../../src-shared/formats/maps/imported';
import { MOST_MAP_FILE_BYTES, openMapFile } from '../../src-shared/formats/maps/map-file';
import { importedLines, summaryOf } from '../../src-shared/formats/maps/summary';
import { readNumber } from '../../src-shared/play/fields';
import { refuse } from '../../src-shared/refusal';
import { readBytes } from '../files';
import { aboutFile } from './about-file';

export interface ImportOptions {
  json?: boolean;
  save?: string;
  tiles?: string;
  windows?: boolean;
  uncropped?: boolean;
}

function readTiles(text: string): Size {
  const [, across = '', down = ''] =
    /^(\d+)[x×](\d+)$/i.exec(text) ?? refuse(`--tiles takes a size such as 30x20, not “${text}”.`);
  return {
    width: readNumber('Tiles across', across, 1, LARGEST_SIDE),
    height: readNumber('Tiles down', down, 1, LARGEST_SIDE),
  };
}

export function importMap(
  file: string,
  { json, save, tiles, windows, uncropped }: ImportOptions,
): Promise<void> {
  if (save !== undefined)
    refuse('retcon import only reports. To keep a map, drop it on the app’s Dungeons screen.');
  const choices = { windows, uncropped, tiles: tiles === undefined ? undefined : readTiles(tiles) };
  return aboutFile(file, async () => {
    const { format, build } = openMapFile(await readBytes(file, MOST_MAP_FILE_BYTES), basename(file));
    if (choices.tiles && format !== 'image')
      refuse('--tiles is for a plain picture, and this map has a size of its own.');
    const imported = build(choices);
    const lines = [
      imported.dungeon.name,
      ...importedLines(format, imported),
      ...imported.warnings.map((warning) => `Warning: ${warning}`),
    ];
    console.log(json ? JSON.stringify(summaryOf(format, imported), null, 2) : lines.join('\n'));
  });
}
