import assert from 'node:assert/strict';
import { middlingDice } from '#shared/dice/rolls';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { readShareFile, writeShareFile } from '#shared/formats/share-file';
import { bestiaryOf } from '#shared/prep/bestiary';
import { dungeonsOf } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { commandToRun } from '#shared/prep/encounters/running';
import { packDungeon, packEncounter, packFoes } from '#shared/prep/sharing/packing';
import { unpack } from '#shared/prep/sharing/unpacking';
import { usualAnswers } from '#shared/rules/questions';
import { attempt, reasonAgainst } from '#shared/util/refusal';
import { tableOf } from '../../support/table';
import { fullTable, SYSTEM_IDS } from './corpus';
import { mutatedLines, noise } from './mutate';
import { once, type Target } from './target';

const bundlesOf = once((system: string) => {
  const { game } = fullTable(system);
  return [
    packDungeon(game, dungeonsOf(game)[0].id),
    ...encountersOf(game).all.map(({ id }) => packEncounter(game, id)),
    packFoes(game, bestiaryOf(game).all.slice(-3)),
  ];
});

/** What comes in must be fit to take to the table, and must leave a campaign that can still be moved. */
export const shareFiles: Target = (chance, feed) => {
  const bundle = chance.pick(bundlesOf(chance.pick(SYSTEM_IDS)));
  const valid = writeShareFile({ ...bundle, pictures: {} });
  const text = chance.percent(95)
    ? mutatedLines(chance, valid, chance.percent(90) ? 1 : 0)
    : noise(chance, valid.split('\n'), '\n');
  feed(text, () => {
    const table = tableOf(chance.percent(85) ? bundle.system : chance.pick(SYSTEM_IDS), 'add Ada party hp=9');
    const { game, state } = table;
    const file = readShareFile(text, { kind: bundle.kind, system: game.system, house: state.house });
    const arrival = unpack(game, file);
    const [encounter] = encountersOf(game).all;
    const played = [
      table.attempt('enter'),
      encounter && attempt(() => game.play(commandToRun(game, encounter), middlingDice, usualAnswers)),
      ...file.contents.foes.map(({ name }) => table.attempt(`add "${name}"`)),
    ];
    const exported = writeCampaignFile({ name: 'Fuzz', system: game.system.id, records: table.records });
    assert.equal(
      reasonAgainst(() => readCampaignFile(exported)),
      null,
    );
    return [file.leftOut, arrival, played, table.players];
  });
};
