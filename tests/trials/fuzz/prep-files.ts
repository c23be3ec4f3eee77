import { coinWorthIn } from '#shared/features/inventory/purse';
import { foesAsCsv } from '#shared/formats/csv-export';
import { applyImport, planImport, readFoeTable } from '#shared/formats/csv-import';
import { matchColumns } from '#shared/formats/csv-matching';
import { openMapFile } from '#shared/formats/maps/map-file';
import { importedLines } from '#shared/formats/maps/summary';
import { dungeonSchema } from '#shared/model/dungeon';
import { bestiaryEditSchema, bestiaryOf } from '#shared/prep/bestiary';
import type { Chance } from '#shared/prep/chance';
import { addDungeon } from '#shared/prep/dungeon/dungeons';
import { rollParcel } from '#shared/prep/loot/rolling';
import { TableBook } from '#shared/prep/loot/table-book';
import {
  exampleRows,
  startTable,
  tableOf as rollTableOf,
  tablesOf,
  writeTable,
} from '#shared/prep/loot/tables';
import { parcelsOf, preparedParcelSchema } from '#shared/prep/parcels';
import { bytesOf, donjon, png, UVTT, watabou } from '../../support/map-files';
import { tableOf } from '../../support/table';
import { throughJson } from '../../support/values';
import { fullTable, SYSTEM_IDS } from './corpus';
import { mutatedBytes, mutatedJson, mutatedText, noise, randomBytes } from './mutate';
import type { Feed, Target } from './target';

/** A map that is taken must be fit to store, and the party must be able to try its door. */
function feedMap(chance: Chance, feed: Feed, bytes: Uint8Array) {
  feed(Buffer.from(bytes).toString('latin1'), () => {
    const { format, build } = openMapFile(bytes, mutatedText(chance, 'crypt 20x14.map'));
    const imported = build({ windows: chance.percent(50), uncropped: chance.percent(50) });
    const table = tableOf('freeform', 'add Ada party hp=9');
    addDungeon(table.game, dungeonSchema.parse(throughJson(imported.dungeon)));
    return [imported, importedLines(format, imported), table.attempt('enter'), table.players];
  });
}

const jsonMap =
  (valid: (chance: Chance) => unknown): Target =>
  (chance, feed) => {
    const json = valid(chance);
    const bytes = chance.percent(80)
      ? bytesOf(mutatedJson(chance, json))
      : chance.pick([
          bytesOf(mutatedText(chance, JSON.stringify(json))),
          mutatedBytes(chance, bytesOf(json)),
          randomBytes(chance),
        ]);
    feedMap(chance, feed, bytes);
  };

export const universalVtt = jsonMap(() => UVTT);
export const onePageDungeon = jsonMap((chance) => watabou(chance.within([0, 10])));
export const donjonMaps = jsonMap((chance) => donjon(chance.within([0, 2])));

const PICTURES = [
  png(140, 70),
  Buffer.from('ffd8ffe000104a46494600010100000100010000ffc0000b080046008c01011100ffd9', 'hex'),
  Buffer.from('524946461600000057454250565038580a000000000000008b0000450000', 'hex'),
];

export const pictures: Target = (chance, feed) =>
  feedMap(
    chance,
    feed,
    chance.percent(90) ? mutatedBytes(chance, chance.pick(PICTURES)) : randomBytes(chance),
  );

const CELLS = [
  'Name',
  'HP',
  'AC',
  'Tags',
  'Abilities',
  'Rat',
  '3 (1d6)',
  '1,200',
  ',',
  ';',
  '\t',
  '"',
  '\n',
  'sep=',
];

export const foeSheets: Target = (chance, feed) => {
  const source = fullTable(chance.pick(SYSTEM_IDS)).game;
  const foes = chance.shuffled(bestiaryOf(source).all).slice(0, 3);
  const valid = foesAsCsv(source, foes);
  const spaced = chance.percent(20) ? valid.replaceAll(',', chance.pick([';', '\t'])) : valid;
  const text = chance.percent(85) ? mutatedText(chance, spaced, valid.split(/[,\s]+/)) : noise(chance, CELLS);
  feed(text, () => {
    const { game } = tableOf(source.system.id);
    const table = readFoeTable(game.system, text);
    const plan = planImport(game, table, matchColumns(game.system, table), chance.pick(['update', 'both']));
    applyImport(game, plan, true);
    bestiaryEditSchema.parse(throughJson(bestiaryOf(game).edits.at(-1)));
    return [plan, foesAsCsv(game, foes)];
  });
};

const ROW_PARTS = [
  'table Gems',
  'table Hoard',
  'random',
  'parcel',
  'nothing',
  'gold',
  '1-3',
  '2d6',
  '2:',
  ';',
  '|',
  '\n',
  '(precious)',
];

export const rollTables: Target = (chance, feed) => {
  const { game } = tableOf(chance.pick(SYSTEM_IDS), 'add Ada party hp=9');
  startTable(game, 'Gems', '1-4 1d4 Garnet (precious)\n5-00 random precious');
  const id = startTable(game, 'Hoard', '');
  const rows = chance.shuffled([
    ...exampleRows(game).split('\n'),
    '3: 2 x table Gems',
    'random small parcel',
  ]);
  const text = chance.percent(85)
    ? mutatedText(chance, rows.slice(0, 2).join('\n'), ROW_PARTS)
    : noise(chance, ROW_PARTS, ' ');
  feed(text, () => {
    writeTable(game, id, text);
    const review = new TableBook(tablesOf(game).all, coinWorthIn(game.system)).review(rollTableOf(game, id));
    const parcel = parcelsOf(game).get(rollParcel(game, game, chance.seed, { table: id }));
    return [review, preparedParcelSchema.parse(throughJson(parcel))];
  });
};
