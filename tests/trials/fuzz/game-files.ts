import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { gameFileOf, readGameFile } from '#shared/formats/game-file';
import { systemOf } from '#shared/systems/registry';
import { reasonAgainst } from '#shared/util/refusal';
import { freeform } from '../../support/table';
import { mutatedJson, mutatedText, noise } from './mutate';
import { once, type Target } from './target';

const WORDS = [
  ...'- : & &a *a --- ? ~ null yes no !!binary | > [ { name: formerly: constructor __proto__'.split(' '),
  ...'skill target.hp max_hp 1/0 100d100 (0)d6'.split(' '),
];

const fileOf = once((starter: string) => gameFileOf(freeform(`game ${starter}`).state.definition!));

/** A game that comes in must be playable, must come out of its own file the same, and must leave a campaign that can be moved. */
export const gameFiles: Target = (chance, feed) => {
  const starters = systemOf('freeform').definable!.starters.filter(({ key }) => key !== 'd20');
  const valid = fileOf(chance.pick(starters).key);
  const text = chance.percent(65)
    ? mutatedText(chance, valid, WORDS)
    : chance.percent(85)
      ? String(JSON.stringify(mutatedJson(chance, parse(valid))))
      : noise(chance, valid.split('\n'), '\n');
  feed(text, () => {
    const changes = readGameFile(text);
    const table = freeform('game blank');
    assert.equal(table.send({ type: 'define', changes }), null);
    const written = gameFileOf(table.state.definition!);
    assert.equal(table.send({ type: 'define', changes: readGameFile(written) }), null);
    assert.equal(gameFileOf(table.state.definition!), written);
    const lines = [
      'add Ada party hp=9',
      'add Rat foes hp=4',
      'start',
      'overrule attack Ada Rat',
      'check Ada',
      'damage Ada 9',
      'next',
      'next',
    ];
    const played = lines.map((line) => table.attempt(line));
    const exported = writeCampaignFile({ name: 'Fuzz', system: 'freeform', records: table.records });
    assert.equal(
      reasonAgainst(() => readCampaignFile(exported)),
      null,
    );
    return [played, table.names.map((name) => table.sheet(name)), table.players];
  });
};
