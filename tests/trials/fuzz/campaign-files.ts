import { Game } from '#shared/engine/game';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { Journal } from '#shared/log/journal';
import { bestiaryOf } from '#shared/prep/bestiary';
import { dungeonsOf } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { systemOf } from '#shared/systems/registry';
import { reportOf } from '#shared/views/report';
import { playersViewOf } from '#shared/views/view';
import { played } from '../../support/script';
import { exploringTable, fullTable, SYSTEM_IDS } from './corpus';
import { mutatedLines, noise } from './mutate';
import { once, type Target } from './target';

const logsOf = once((system: string) => {
  const { script = `campaign ${system}\nadd Ada party hp=9\nfield 6x6\nstart\nnext` } =
    systemOf(system).content.sample ?? {};
  const sample = played(script).game.journal.records;
  return [sample, sample, fullTable(system).records, exploringTable(system).records];
});

/** Most files end soon after their damage, so that no later step covers it up. */
export const campaignFiles: Target = (chance, feed) => {
  const system = chance.pick(SYSTEM_IDS);
  const log = chance.pick(logsOf(system));
  const records = log.slice(0, chance.percent(25) ? undefined : chance.within([1, log.length]));
  const valid = writeCampaignFile({ name: 'Fuzz', system, records });
  const at = chance.percent(70) ? -chance.within([1, 4]) : chance.within([0, records.length]);
  const text = chance.percent(97) ? mutatedLines(chance, valid, at) : noise(chance, valid.split('\n'), '\n');
  feed(text, () => {
    const { system, records } = readCampaignFile(text);
    const game = new Game(systemOf(system), new Journal({ campaign: 'fuzz', stored: records, now: () => 0 }));
    const { state } = game;
    const sheets = state.creatures.map((creature) =>
      game.system.presentation.describe(creature, state.house),
    );
    const prep = [dungeonsOf(game), encountersOf(game).all, bestiaryOf(game).all];
    return [reportOf(game.system, state), playersViewOf(game), sheets, prep];
  });
};
