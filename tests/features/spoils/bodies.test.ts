import { expect, test } from 'vitest';
import { waitingText } from '#shared/features/spoils/offering';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { bodiesIn, spoilsIn } from '#shared/model/spoils';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, tableOf, type Table } from '../../support/table';

const WON = `add Maren party str=6 con=4
add Thug foes weapon=1d8 weapon-name=Mace
coins Thug gold=2
start
damage Thug 99
end`;

const waiting = ({ game, state }: Table) => waitingText(game.system, state);

test.each([
  ['a new fight', 'new'],
  ['a new foe', 'add Rat foes'],
  ['removing the body', 'remove Thug'],
  ['a whole later fight', 'add Rat foes\nstart\ndamage Rat 99\nend\nnew'],
])('a body can be searched after %s, and only once', (_name, lines) => {
  const table = craftsmen(`${WON}\n${lines}`).reloaded();
  expect(table.names).not.toContain('Thug');
  expect(waiting(table)).toBe('1 body to search');
  table.play('salvage Thug');
  expect(table.state.spoils).toMatchObject({ items: [{ name: 'Mace', from: 'Thug' }], coins: { gold: 2 } });
  expect(bodiesIn(table.state)).toEqual([]);
  expect(table.refusal('salvage')).toBe('No fallen foe has anything to take.');
});

test.each(SYSTEMS)('$id keeps a fallen foe’s pack through an export', ({ id }) => {
  const table = tableOf(
    id,
    'add Maren party hp=20\nadd Thug foes hp=5\ngain Thug Key\nstart\ndamage Thug 999\nend\nnew',
  );
  const { records } = table;
  expect(readCampaignFile(writeCampaignFile({ name: 'x', system: id, records })).records).toEqual(records);
  expect(spoilsIn(table.play('salvage').state).items).toContainEqual(
    expect.objectContaining({ name: 'Key', count: 1 }),
  );
});

test('a searched body, and a foe who is still up, leave nothing behind', () => {
  expect(bodiesIn(craftsmen(`${WON}\nsalvage\nnew`).state)).toEqual([]);
  expect(craftsmen(`${WON.replace('damage Thug 99\n', '')}\nnew`).state.spoils).toBeUndefined();
});

test('bodies that are alike are counted together, and each gives what it had', () => {
  const fight =
    'add 2 Thug foes weapon=1d8 weapon-name=Mace\nstart\ndamage "Thug 1" 99\ndamage "Thug 2" 99\nend\nnew';
  const table = craftsmen(`add Maren party\n${fight}\n${fight}`);
  expect(bodiesIn(table.state)).toMatchObject([{ name: 'Thug', count: 4 }]);
  expect(spoilsIn(table.play('salvage').state).items).toMatchObject([
    { name: 'Mace', count: 4, from: '4 × Thug' },
  ]);
});

test('bodies can be left, at the table or later, and then wait no more', () => {
  for (const lines of ['abandon bodies\nnew', 'new\nabandon bodies', 'new\nabandon all'])
    expect(craftsmen(`${WON}\n${lines}`).state.spoils).toBeUndefined();
});

test('a later search follows an amendment of what the foe carried', () => {
  const table = craftsmen(`${WON}\nnew\nsalvage`).amend('coins Thug gold=2', 'coins Thug gold=7');
  expect(spoilsIn(table.state).coins).toEqual({ gold: 7 });
});

test('players are not told of a hidden foe’s body', () => {
  const table = craftsmen(`${WON.replace('foes', 'foes hidden=on')}\nnew`);
  expect(bodiesIn(table.state)).toHaveLength(1);
  expect(JSON.stringify([table.play('salvage').players, table.playersLog])).not.toContain('Thug');
});

test('what the foes were worth waits after they are cleared away, unless it has been given', () => {
  const won = 'add Maren party hp=20\nadd Ogre foes hp=5 worth=300\nstart\ndamage Ogre 99\nend';
  expect(spoilsIn(tableOf('detailed-scale', `${won}\nnew`).state).experience).toBe(300);
  expect(spoilsIn(tableOf('detailed-scale', `${won}\nxp Maren\nnew`).state).experience).toBe(0);
});
