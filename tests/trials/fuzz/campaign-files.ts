import { readCampaignFile, writeCampaignFile } from '../../../src-shared/formats/campaign-file';
import { Journal } from '../../../src-shared/log/journal';
import { Game } from '../../../src-shared/play/game';
import { playersViewOf } from '../../../src-shared/play/players/view';
import { reportOf } from '../../../src-shared/play/report';
import { bestiaryOf } from '../../../src-shared/prep/bestiary';
import { dungeonsOf } from '../../../src-shared/prep/dungeon/dungeons';
import { encountersOf } from '../../../src-shared/prep/encounters/encounters';
import { systemOf } from '../../../src-shared/systems/registry';
import { exploringTable, fullTable, SYSTEM_IDS } from './corpus';
import { mutatedLines, noise } from './mutate';
import { once, type Target } from './target';

const filesOf = once((system: string) =>
  [fullTable, exploringTable].map((table) =>
    writeCampaignFile({ name: 'Fuzz', system, records: table(system).records }),
  ),
);

export const campaignFiles: Target = (chance, feed) => {
  const valid = chance.pick(filesOf(chance.pick(SYSTEM_IDS)));
  const text = chance.percent(95) ? mutatedLines(chance, valid) : noise(chance, valid.split('\n'), '\n');
  feed(text, () => {
    const { system, records } = readCampaignFile(text);
    const game = new Game(systemOf(system), new Journal({ campaign: 'fuzz', stored: records, now: () => 0 }));
    const { state } = game;
    const sheets = state.creatures.map((creature) => game.system.describe(creature, state.house));
    const prep = [dungeonsOf(game), encountersOf(game).all, bestiaryOf(game).all];
    return [reportOf(game.system, state), playersViewOf(game), sheets, prep];
  });
};
