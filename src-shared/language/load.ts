/** The script command `load`. Files are opened before a script runs, since a workbook cannot be opened at once. */
import type { Game } from '../engine/game';
import { IMPORT_FIELDS, importFile, type ImportChoices, type OpenedFile } from '../formats/import-file';
import { importNotebook } from '../formats/notebook/report';
import { addDungeon } from '../prep/dungeon/dungeons';
import { attempt, refuse, type Refused } from '../util/refusal';
import { takeOptions } from './options';
import { isKeyword, joined, requireClosedQuotes, splitWords } from './words';

export interface Load {
  path: string;
  choices: ImportChoices;
}

/** The opened files, by the text of the line that loads each. */
export type LoadedFiles = ReadonlyMap<string, OpenedFile | Refused>;

/** Reads a `load` line, and gives undefined for any other command. */
export function readLoad(line: string): Load | undefined {
  if (!/^\s*load\b/i.test(line)) return undefined;
  const [first, ...words] = splitWords(line);
  if (!isKeyword(first, 'load')) return undefined;
  requireClosedQuotes(line);
  const [named, options] = takeOptions(
    IMPORT_FIELDS,
    words.filter((word) => !isKeyword(word, 'as')),
    1,
  );
  if (named.length === 0) refuse('Name a file, as in: load "monsters.csv".');
  if (words.some((word) => isKeyword(word, 'as')) && !options.as)
    refuse('After “as”, say what the file holds, as in: load "finds.csv" as table.');
  return { path: joined(named), choices: IMPORT_FIELDS.read(options) };
}

/** The files that a script loads. A line that cannot be read is refused when the script comes to it. */
export function loadsIn(script: string): Map<string, Load> {
  const loads = new Map<string, Load>();
  for (const [line] of script.matchAll(/^[^\S\r\n]*load\b.*/gim)) {
    const load = attempt(() => readLoad(line));
    if (load.kind === 'value' && load.value) loads.set(line, load.value);
  }
  return loads;
}

function take(game: Game, file: OpenedFile, choices: ImportChoices): string[] {
  if ('game' in file) {
    const decision = game.play({ type: 'define', changes: file.game });
    return decision.kind === 'refusal' ? refuse(decision.reason) : [];
  }
  if ('notebook' in file) {
    const hasPictures = file.notebook.pictures.length > 0;
    return [
      ...importNotebook(game, file.notebook).warnings,
      ...(hasPictures ? ['Its pictures are left out, since only the app keeps pictures.'] : []),
    ];
  }
  if ('sheet' in file) return importFile(game, game.state.house, file.sheet, choices).warnings;
  const { dungeon, warnings } = file.map.build({});
  addDungeon(
    game,
    { ...dungeon, levels: dungeon.levels.map((level) => ({ ...level, underlay: null })) },
    'Import',
  );
  return [
    ...warnings,
    ...(file.map.picture ? ['Its picture is left out, since only the app keeps pictures.'] : []),
  ];
}

/** Loads a file into the campaign, and gives its warnings, such as the rows that were left out. */
export function load(game: Game, { path, choices }: Load, file: OpenedFile | Refused | undefined): string[] {
  const taken = attempt(() => {
    if (!file) refuse('Only a script that is played with “retcon play” can load a file.');
    return 'reason' in file ? refuse(file.reason) : take(game, file, choices);
  });
  if (taken.kind === 'refusal') refuse(`${path}: ${taken.reason}`);
  return taken.value.map((warning) => `${path}: ${warning}`);
}
