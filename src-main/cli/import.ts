import { pickBy } from 'es-toolkit';
import {
  IMPORT_FIELDS,
  importFile,
  type ImportChoices,
  type ImportReport,
} from '#shared/formats/import-file';
import type { FoeReport } from '#shared/formats/import-foes';
import type { MapChoices, MapFile } from '#shared/formats/maps/imported';
import type { Size } from '#shared/formats/maps/picture';
import { importedLines, summaryOf } from '#shared/formats/maps/summary';
import { readNumber } from '#shared/forms/fields';
import type { RawFields } from '#shared/forms/values';
import { LARGEST_SIDE } from '#shared/grid/geometry';
import { Journal } from '#shared/log/journal';
import { systemOf, USUAL_SYSTEM } from '#shared/systems/registry';
import { refuse } from '#shared/util/refusal';
import { counted, percent, signed } from '#shared/util/text';
import type { Options } from './arguments';
import { aboutFile, openFromDisk } from './files';

/** One report, as data and in words. */
interface Output {
  data: { warnings: readonly string[] };
  lines: string[];
}

function readTiles(text: string): Size {
  const [, across = '', down = ''] =
    /^(\d+)[x×](\d+)$/i.exec(text) ?? refuse(`--tiles takes a size such as 30x20, not “${text}”.`);
  return {
    width: readNumber('Tiles across', across, 1, LARGEST_SIDE),
    height: readNumber('Tiles down', down, 1, LARGEST_SIDE),
  };
}

function mapOutput({ format, build }: MapFile, choices: MapChoices): Output {
  if (choices.tiles && format !== 'image')
    refuse('--tiles is for a plain picture, and this map has a size of its own.');
  const imported = build(choices);
  return {
    data: summaryOf(format, imported),
    lines: [imported.dungeon.name, ...importedLines(format, imported)],
  };
}

function foeLine({ name, hp, ac, speed, actions }: FoeReport): string {
  const figures = [
    `${hp} HP`,
    ac !== null && `AC ${ac}`,
    speed !== null && `speed ${counted(speed, 'tile')}`,
    ...actions.map(({ name, attackBonus, damage }) =>
      [name, ...(attackBonus === null ? [] : [signed(attackBonus)]), ...damage].join(' '),
    ),
  ];
  return `${name}: ${figures.filter(Boolean).join(', ')}`;
}

function prepOutput(report: ImportReport): Output {
  const tables = report.tables.flatMap(({ name, dice, rows }) => [
    dice ? `${name}, on ${dice}` : name,
    ...rows.map(({ text, chance }) => `${percent(chance).padStart(7)}  ${text}`),
  ]);
  return { data: report, lines: [...report.foes.map(foeLine), ...tables] };
}

export function reportImport(file: string, options: Options): Promise<void> {
  const { json, save, tiles, windows, uncropped } = options;
  if (save !== undefined)
    refuse(
      'retcon import only reports. To keep what a file holds, drop it on its screen in the app, or load it in a script.',
    );
  const system = options.system === undefined ? USUAL_SYSTEM : systemOf(options.system);
  const mapChoices = { windows, uncropped, tiles: tiles === undefined ? undefined : readTiles(tiles) };
  const given = pickBy(options, (_value, key) => IMPORT_FIELDS.some((field) => field.key === key));
  const choices: ImportChoices = IMPORT_FIELDS.read(given as RawFields);
  return aboutFile(file, async () => {
    const opened = await openFromDisk(file, choices);
    const campaign = { system, journal: new Journal({ campaign: 'import', now: Date.now }) };
    const { data, lines } =
      'map' in opened
        ? mapOutput(opened.map, mapChoices)
        : prepOutput(importFile(campaign, {}, opened.sheet, choices));
    const warnings = data.warnings.map((warning) => `Warning: ${warning}`);
    console.log(json ? JSON.stringify(data, null, 2) : [...lines, ...warnings].join('\n'));
  });
}
