import { compact, pickBy } from 'es-toolkit';
import { Game } from '#shared/engine/game';
import {
  blocksIn,
  IMPORT_FIELDS,
  importFile,
  isPlainlyFor,
  type ImportChoices,
  type ImportReport,
} from '#shared/formats/import-file';
import type { FoeReport } from '#shared/formats/import-foes';
import type { MapChoices, MapFile } from '#shared/formats/maps/imported';
import type { Size } from '#shared/formats/maps/picture';
import { importedLines, summaryOf } from '#shared/formats/maps/summary';
import type { Notebook } from '#shared/formats/notebook/model';
import { importNotebook, reportOnNotebook } from '#shared/formats/notebook/report';
import type { SheetFile } from '#shared/formats/sheet-file';
import { readNumber } from '#shared/forms/fields';
import type { RawFields } from '#shared/forms/values';
import { LARGEST_SIDE } from '#shared/grid/geometry';
import { Journal } from '#shared/log/journal';
import {
  BLANK_DEFINITION,
  isList,
  SECTION_NAMES,
  SECTIONS,
  type RawDefinition,
} from '#shared/model/definition/index';
import type { Campaign } from '#shared/prep/binder';
import type { Played } from '#shared/model/activity';
import type { ReadingFigures, Share } from '#shared/rules/system/reader';
import type { RuleSystem } from '#shared/rules/system/system';
import { systemOf, SYSTEMS, USUAL_SYSTEM } from '#shared/systems/registry';
import { refuse } from '#shared/util/refusal';
import { allOf, counted, percent, signed } from '#shared/util/text';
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
    ...actions.map(({ name, attackBonus, damage, saveDc, played, section }) =>
      compact([
        name,
        attackBonus !== null && signed(attackBonus),
        ...damage,
        section && saveDc !== null && `DC ${saveDc}`,
        section && played !== 'whole' && `(${played})`,
      ]).join(' '),
    ),
  ];
  return `${name}: ${figures.filter(Boolean).join(', ')}`;
}

function figureLines({ monsters, attacks, saves, actions, traits, combatSpells }: ReadingFigures): string[] {
  const share = (label: string, { read, of }: Share): string | false =>
    of > 0 && `${label}: ${read} of ${of} (${percent(read / of)})`;
  function tally(label: string, { whole, part, text }: Record<Played, number>): string | false {
    const all = whole + part + text;
    return (
      all > 0 &&
      `${label}: ${whole} whole, ${part} part, ${text} text (${percent(whole / all)} whole, ${percent((whole + part) / all)} whole or part)`
    );
  }
  return compact([
    share('Monsters with AC and HP', monsters),
    share('Attacks with their bonus and damage', attacks),
    share('Saving effects with their DC', saves),
    tally('Actions', actions),
    tally('Traits', traits),
    tally('Spells that deal damage, heal or give a condition', combatSpells),
  ]);
}

function prepOutput(report: ImportReport): Output {
  const tables = report.tables.flatMap(({ name, dice, rows }) => [
    dice ? `${name}, on ${dice}` : name,
    ...rows.map(({ text, chance }) => `${percent(chance).padStart(7)}  ${text}`),
  ]);
  const spells = report.spells.map(
    ({ name, level, played }) => `${name}: ${level ? `level ${level}` : 'cantrip'}, ${played}`,
  );
  const figures = report.figures ? ['', ...figureLines(report.figures)] : [];
  return { data: report, lines: [...report.foes.map(foeLine), ...spells, ...tables, ...figures] };
}

/** With no game named, the notes are read for the game whose reader finds stat blocks in them. */
async function notebookOutput(notebook: Notebook, named?: RuleSystem): Promise<Output> {
  const importInto = async (system: RuleSystem): Promise<ReturnType<typeof reportOnNotebook>> => {
    const game = new Game(system, (await campaignFor(system)).journal);
    return reportOnNotebook(game, importNotebook(game, notebook));
  };
  const mayHoldFoes = !named && notebook.notes.some(({ source }) => source);
  let report;
  for (const system of mayHoldFoes ? SYSTEMS.filter(({ content }) => 'reader' in content) : [])
    if (!report?.foes.length) report = await importInto(system);
  report ??= await importInto(named ?? USUAL_SYSTEM);
  const notes = report.notes.map(({ title, folder, links }) => {
    const place = compact([folder, title]).join('/');
    return links.length > 0 ? `${place}, linking to ${allOf(links)}` : place;
  });
  return { data: report, lines: [...notes, ...prepOutput(report).lines] };
}

function gameOutput(game: Required<RawDefinition>): Output {
  const name = game.about.name || BLANK_DEFINITION.about.name;
  const lists = SECTION_NAMES.filter(isList).flatMap((section) => {
    const names = game[section].flatMap((entry) => entry.name ?? entry.title ?? []);
    const { length } = game[section];
    return length > 0 ? `${SECTIONS[section].title}: ${names.join(', ') || length}` : [];
  });
  const data = { kind: 'game', name, game, warnings: [] };
  return { data, lines: [`${name}, a game for a Freeform campaign`, ...lists] };
}

async function campaignFor(system: RuleSystem): Promise<Campaign> {
  await system.content.load?.();
  return { system, journal: new Journal({ campaign: 'import', now: Date.now }) };
}

/** With no game named, stat blocks are read for the game whose reader knows them. */
async function reportOn(file: SheetFile, choices: ImportChoices, named?: RuleSystem): Promise<ImportReport> {
  for (const system of named ? [] : SYSTEMS.filter(({ content }) => 'reader' in content)) {
    const campaign = await campaignFor(system);
    const blocks = blocksIn(campaign, file, choices);
    if (blocks && (choices.as === 'spells' || isPlainlyFor(campaign, file, blocks, choices)))
      return importFile(campaign, {}, file, choices, blocks);
  }
  return importFile(await campaignFor(named ?? USUAL_SYSTEM), {}, file, choices);
}

export function reportImport(file: string, options: Options): Promise<void> {
  const { json, save, tiles, windows, uncropped } = options;
  if (save !== undefined)
    refuse(
      'retcon import only reports. To keep what a file holds, drop it on its screen in the app, or load it in a script.',
    );
  const system = options.system === undefined ? undefined : systemOf(options.system);
  const mapChoices = { windows, uncropped, tiles: tiles === undefined ? undefined : readTiles(tiles) };
  const given = pickBy(options, (_value, key) => IMPORT_FIELDS.some((field) => field.key === key));
  const choices: ImportChoices = IMPORT_FIELDS.read(given as RawFields);
  return aboutFile(file, async () => {
    const opened = await openFromDisk(file, choices);
    const { data, lines } =
      'map' in opened
        ? mapOutput(opened.map, mapChoices)
        : 'game' in opened
          ? gameOutput(opened.game)
          : 'notebook' in opened
            ? await notebookOutput(opened.notebook, system)
            : prepOutput(await reportOn(opened.sheet, choices, system));
    const warnings = data.warnings.map((warning) => `Warning: ${warning}`);
    console.log(json ? JSON.stringify(data, null, 2) : [...lines, ...warnings].join('\n'));
  });
}
