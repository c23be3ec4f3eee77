import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { redecide } from '#shared/amend/redecide';
import { Game } from '#shared/engine/game';
import { PLAY_FOLD } from '#shared/engine/step';
import { readCampaignFile } from '#shared/formats/campaign-file';
import { readShareFile } from '#shared/formats/share-file';
import { Journal } from '#shared/log/journal';
import { bodyOf } from '#shared/model/design';
import { readDraft } from '#shared/prep/drafts';
import { designsOf } from '#shared/prep/workshop';
import { fittedTo } from '#shared/rules/designs';
import { abilitiesOn } from '#shared/rules/repertoire';
import { systemOf } from '#shared/systems/registry';
import { activityIn, kindIn } from '../support/designs';
import { Table } from '../support/table';

const read = (name: string) => readFileSync(join(import.meta.dirname, 'format-1', name), 'utf8');
const system = systemOf('craftsmen');

/** Format 1 designed Hew, built Maren with it, raised her a level and taught her Shout. It left two drafts. */
function opened() {
  const { records } = readCampaignFile(read('designs.retcon'));
  return new Table(new Game(system, new Journal({ campaign: 'golden', stored: records, now: () => 0 })));
}

const hew = activityIn(opened(), { name: 'Hew', usage: 'daily', hit: '2[W] damage, prone' });
const HEW = { raw: { name: 'Hew' }, activities: [hew] };

test('an ability that format 1 designed is an activity, in the Workshop and in a shared file', () => {
  expect(bodyOf(designsOf(opened().game, 'ability').all.at(-1)!)).toEqual(HEW);
  const { contents } = readShareFile(read('designs.retshare'), { kind: 'bestiary', system, house: {} });
  expect(contents.designs).toEqual([{ kind: 'ability', note: '', ...HEW }]);
});

test('its drafts keep their picks, and what was half typed', () => {
  const table = opened();
  const draft = readDraft(table.game, designsOf(table.game, 'ability').all.at(-1)!.id)!.design!;
  expect(fittedTo(kindIn(table, 'ability'), draft.over!)).toEqual(HEW);
  expect(JSON.stringify(draft.activities)).toContain('2[W] damage, pro');
  expect(readDraft(table.game, 'character new')!.sketch).toMatchObject({
    plan: { picks: { abilities: [HEW], weapon: [{ raw: { name: 'Club' } }] } },
    writing: { raw: { name: '' }, activities: [{ name: '', test: 'attack' }] },
  });
});

test('the steps that copied typed abilities give the same ones when they are decided again', () => {
  const { game } = opened();
  let state = PLAY_FOLD.initial;
  for (const step of game.steps) {
    const decision = redecide(system, state, { id: step.id, command: step.command, original: step }, []);
    if (decision.kind !== 'step') throw new Error(`${step.command.type} gave a ${decision.kind}.`);
    state = PLAY_FOLD.apply(state, decision.step);
  }
  const [before, after] = [game.state, state].map(({ creatures }) => abilitiesOn(creatures[0].sheet));
  expect(after).toEqual(before);
  expect(before.map(({ name, own }) => [name, own?.feature])).toEqual([
    ['Hew', undefined],
    ['Lunge', true],
    ['Drive Back', undefined],
    ['Shout', undefined],
  ]);
});
