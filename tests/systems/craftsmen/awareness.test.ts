import { describe, expect, test } from 'vitest';
import { wordOffer } from '#shared/tactics/offer-words';
import { percent } from '#shared/util/text';
import { craftsmen } from '../../support/table';

/** Maren has a bow at +5, and goes first. The ogre beside her has Reflex evasion 0, and a club. */
const ambush = (lines: string) =>
  craftsmen(
    `field 20x20
     add Maren party init=20 dex=5 con=4 weapon=1d8,dextrous,two-handed,range10 at 5,5
     add Ogre foes init=10 hp=100 weapon=1d6 at 6,5
     ${lines}`,
  );
const SHOOT = 'attack Maren Ogre dice 2,3,5,4';

describe.each([
  ['surprise Ogre\nstart', 'Ogre is surprised'],
  ['start\nset Maren hidden=on', 'Maren is hidden'],
  ['start\ncondition Maren stealthed', 'Maren is stealthed'],
])('after “%s”', (lines, why) => {
  test('the target grants advantage, in the odds and in the roll', () => {
    const table = ambush(lines);
    expect(table.forecasts('attack Maren Ogre')[0].summary).toBe('3d6+7 against Reflex evasion 0');
    expect(table.play(SHOOT).breakdown).toContain(`Advantage: ${why}: +2`);
  });

  test.each([SHOOT, 'move Maren to 2,5'])('“%s” gives it no attack of opportunity', (line) => {
    const table = ambush(lines).play(line);
    expect(table.answers).toEqual([]);
    expect(table.hp('Maren')).toBe(27);
  });

  test('the DM can deny the advantage', () => {
    expect(ambush(lines).play('attack Maren Ogre advantage=off dice 2,3,5,4').total).toBe(15);
  });
});

test.each(['start', 'surprise Ogre\nstart\nnext', 'start\nset Maren hidden=on\nset Maren hidden=off'])(
  'after “%s” the target is aware, and strikes at the shooter',
  (lines) => {
    const table = ambush(lines).play('attack Maren Ogre answers attack dice 2,3,5,4,2,3,5,4');
    expect({ total: table.total, maren: table.hp('Maren') }).toEqual({ total: 15, maren: 23 });
  },
);

test('surprise is over when the fight is', () => {
  expect(ambush('surprise Ogre\nstart\nend').play(SHOOT).total).toBe(15);
});

test('an amendment that takes the hiding away takes the advantage too', () => {
  const table = ambush('set Ogre weapon=unarmed\nset Maren hidden=on\nstart');
  expect(table.play(SHOOT).total).toBe(17);
  expect(table.amend('set Maren hidden=on', 'set Maren hidden=off').total).toBe(15);
});

test('an offered turn shows the odds of an ambush, and players hear nothing of it', () => {
  const table = ambush('house centred-rolls on\nset Ogre hidden=on\nstart\nnext');
  const [{ chance, summary }] = table.forecasts('attack Ogre Maren');
  expect(summary).toBe('3d6−6 against Armor evasion 7');
  expect(wordOffer(table.game)).toContain(`Attack Maren (${percent(chance!)})`);
  expect(JSON.stringify(table.play('attack Ogre Maren').players)).not.toMatch(/Ogre|hidden|Advantage/);
});
