import { describe, expect, test } from 'vitest';
import type { Table } from '../../support/table';
import { duel, field } from './scenes';

const TO_SEGMENT_ZERO = 'next\nnext\nnext';
/** Two primary attacks and a secondary, which halve to two primary. */
const VETERAN = 'class=F1 level=11';
const WAND = 'item Ada Ogre what=Wand harm=4';

/** The weapon of each attack that Ada made in the latest step. */
const weapons = (table: Table) =>
  table.told.flatMap((text) => /^Ada (?:hits|misses) .*, (.+)$/.exec(text)?.[1] ?? []);

describe('an item', () => {
  describe.each([
    ['engage Ada Ogre', '9,5', 1],
    ['charge Ada Ogre', '15,5', 0],
    ['disengage Ada strike to 8,5', '1,5', 1],
  ])('goes with “%s”', (move, ogreAt, left) => {
    test.each([
      ['before it', `${WAND} takes=primary\n${move}`, left],
      ['after it', `${move}\n${WAND} takes=primary`, left],
      ['as a secondary attack, which the move does not leave', `${move}\n${WAND} takes=secondary`, left],
      ['in place of all attacks', `${WAND}\n${move}`, 0],
    ])('%s', (_when, lines, attacks) => {
      const table = field(ogreAt, VETERAN).play(lines);
      expect(table.hp('Ogre')).toBe(96);
      expect(weapons(table.play(`${TO_SEGMENT_ZERO}\nnext`))).toHaveLength(attacks);
      expect(table.at('Ada')).not.toBe('2,5');
    });
  });

  test('does not go with a flight or a parry, in either order', () => {
    const used = () => field('1,5', VETERAN).play(`${WAND} takes=primary`);
    expect(used().objection('flee Ada east')).toContain('using an item');
    expect(field('1,5').play('flee Ada east').objection(WAND)).toContain('turning to flee');
    expect(used().objection('disengage Ada east parry')).toContain('a parry gives up all attacks');
    expect(field('1,5').play('disengage Ada east parry').objection(WAND)).toContain('Ada');
  });

  test('that takes the one attack of a charge leaves it no odds', () =>
    expect(field('15,5').play(`${WAND} takes=primary`).forecasts('charge Ada Ogre')[0].chance).toBeNull());

  test('is followed by a move to engage in an offered turn', () =>
    expect(field('9,5', VETERAN).play(`${WAND} takes=primary\nauto`).combatant('Ada').standing).toContain(
      'Move to engage Ogre',
    ));
});

describe('a light thrown weapon', () => {
  const SWORD_AND_DART = 'class=F1 level=2 primary=short-sword secondary=dart dex=3 ammo=5';

  test('leaves the other hand for a shield', () => {
    const table = duel('primary=thrown-hatchet secondary=medium-shield');
    expect(table.sheet('Ada').AC).toBe('11');
    expect(table.combatant('Ada').standing).toEqual([]);
  });

  test('is the secondary attack, with Dexterity and one shot', () => {
    const table = field('3,5', `class=F1 level=2 dex=3 secondary=dart ammo=5`);
    table.play('attack Ada Ogre dice 4,4,2');
    expect(table.told.slice(0, 2)).toEqual(['Ada misses Ogre, battle axe', 'Ada hits Ogre for 2, dart']);
    expect(table.sheet('Ada').Ammunition).toBe('4');
  });

  test('goes at a far foe while the other hand strikes a near one', () => {
    const table = field('3,5', 'class=F1 level=2 secondary=dart', 'add Imp foes hp=50 init=1 at 9,5');
    expect(weapons(table.play('attack Ada Ogre Imp'))).toEqual(['battle axe', 'dart']);
  });

  test('makes both attacks on a foe out of reach, and the odds are its own', () => {
    const table = field('9,5', 'class=F1 level=2 dex=3 secondary=dart ammo=5');
    expect(table.forecasts('attack Ada Ogre')[0]).toMatchObject({
      chance: 0.85,
      summary: expect.stringContaining('with the dart'),
    });
    expect(weapons(table.play('attack Ada Ogre'))).toEqual(['dart', 'dart']);
    expect(table.sheet('Ada').Ammunition).toBe('3');
  });

  test('leads where the hands are swapped', () =>
    expect(weapons(duel(SWORD_AND_DART).play('attack Ada Ogre swap'))[0]).toBe('dart'));

  test('without a field, engages only through the other hand', () => {
    const thrower = duel('class=F1 level=2 primary=dart secondary=medium-shield').play('attack Ada Ogre');
    expect(weapons(thrower)).toEqual(['dart', 'dart']);
    expect(thrower.combatant('Ada').standing).toEqual([]);
    expect(duel(SWORD_AND_DART).play('attack Ada Ogre').combatant('Ada').standing).toEqual(['Engaged: Ogre']);
  });

  test('leaves an empty hand when the last is gone', () => {
    expect(weapons(duel(SWORD_AND_DART).play('set Ada ammo=0\nattack Ada Ogre'))).toEqual([
      'short sword',
      'hand',
    ]);
    expect(field('9,5', 'secondary=dart ammo=0').objection('attack Ada Ogre')).toContain(
      'out of Ada’s reach',
    );
  });

  test('in an offered turn, is thrown from the off hand only where no charge gets there', () => {
    expect(field('15,5', 'secondary=dart').play('auto').combatant('Ada').standing).toEqual([
      'Charge at Ogre',
    ]);
    const far = field('29,5', 'secondary=dart ammo=5').play('auto');
    expect({ at: far.at('Ada'), ammunition: far.sheet('Ada').Ammunition }).toEqual({
      at: '6,5',
      ammunition: '4',
    });
  });
});

describe('a charge with a missile weapon', () => {
  const holding = (weapon: string, ogreAt = '15,5') =>
    field(ogreAt).play(`set Ada primary=${weapon} level=9`);

  test.each(['short-bow', 'light-sling', 'dart', 'heavy-javelin'])('makes one attack with a %s', (weapon) => {
    const table = holding(weapon).play(`charge Ada Ogre\n${TO_SEGMENT_ZERO}\nnext`);
    expect(weapons(table)).toEqual([weapon.replace('-', ' ')]);
  });

  test.each([
    ['hand-crossbow', 'a move to engage'],
    ['light-crossbow', 'a move to engage'],
    ['medium-crossbow', 'a combat move'],
    ['heavy-crossbow', 'a combat move'],
  ])('is barred by a %s, in the odds too', (weapon, most) => {
    expect(holding(weapon).objection('charge Ada Ogre')).toContain(`no more than ${most}`);
    expect(holding(weapon).forecasts('charge Ada Ogre')[0].objection).toContain(`no more than ${most}`);
  });

  test('a medium crossbow bars a parting shot too, and not the move alone', () => {
    expect(holding('medium-crossbow', '1,5').objection('disengage Ada east strike')).toContain(
      'a combat move',
    );
    expect(holding('medium-crossbow', '1,5').attempt('disengage Ada east')).toBeNull();
  });

  test('that falls short still shoots, and overbears nobody', () => {
    const table = holding('short-bow', '29,5');
    expect(table.forecasts('charge Ada Ogre overbear')[0].chance).toBe(0.95);
    table.play(`charge Ada Ogre overbear\n${TO_SEGMENT_ZERO}\nnext dice 15,6`);
    expect({ hp: table.hp('Ogre'), conditions: table.conditions('Ogre') }).toEqual({
      hp: 94,
      conditions: [],
    });
  });
});

describe('a disengagement declares a direction', () => {
  const declared = (way: string, before = '') => field('1,5', '', before).play(`disengage Ada ${way}`);

  test.each(['east', 'direction=east', 'to 9,5'])('as “%s”, and nobody moves yet', (way) => {
    const table = declared(way);
    expect(table.told).toEqual(['Ada begins a move to disengage east']);
    expect(table.at('Ada')).toBe('2,5');
  });

  test.each([
    ['next', '10,5'],
    ['next answers 5,5', '5,5'],
    ['next answers 6,2', '6,2'],
    ['resolve Ada to 7,5', '7,5'],
  ])('and settles the distance in segment 0: “%s”', (line, at) =>
    expect(declared('east').play(`${TO_SEGMENT_ZERO}\n${line}`).at('Ada')).toBe(at),
  );

  test('a tile that was named binds only the direction', () => {
    const table = declared('to 4,5').play(TO_SEGMENT_ZERO);
    expect(table.objection('resolve Ada to 2,4')).toContain('has declared east');
    expect(table.play('resolve Ada to 9,5').at('Ada')).toBe('9,5');
  });

  test('it stops at a wall or at the edge of the field', () => {
    expect(declared('east', 'wall 6,0 6,12').play(`${TO_SEGMENT_ZERO}\nnext`).at('Ada')).toBe('5,5');
    expect(declared('north').play(`${TO_SEGMENT_ZERO}\nnext`).at('Ada')).toBe('2,0');
  });

  test('it needs a way to go', () => {
    expect(field('1,5').refusal('disengage Ada')).toContain('Choose which way');
    expect(field('1,5', '', 'wall 3,0 3,12').objection('disengage Ada east')).toBe('Ada has no way east.');
  });

  test('an interrupted one gets part of the way, and a flight goes 90 ft', () => {
    expect(declared('east').play('interrupt Ada after=3').at('Ada')).toBe('5,5');
    expect(field('1,5').play(`flee Ada east\n${TO_SEGMENT_ZERO}\nnext`).at('Ada')).toBe('20,5');
  });

  test('an amended direction is followed, and a restart keeps it', () => {
    const table = declared('east').play(`${TO_SEGMENT_ZERO}\nnext`);
    table.amend('disengage Ada east', 'disengage Ada north');
    expect(table.reloaded().at('Ada')).toBe('2,0');
  });
});
