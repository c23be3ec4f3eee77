import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inputsFor } from '#shared/amend/inputs';
import { designTypeCalled } from '#shared/features/roster/building';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import type { RawFields } from '#shared/forms/values';
import { RARITIES } from '#shared/model/find';
import { keepDesign } from '#shared/prep/designs';
import { SHEET } from '#shared/systems/craftsmen/sheet';
import { SCALINGS } from '#shared/systems/craftsmen/terms';
import { HANDS } from '#shared/systems/craftsmen/weapons';
import { activityIn, designAbility } from '../../support/designs';
import { craftsmen, type Table } from '../../support/table';

function design(table: Table, kind: string, raw: RawFields) {
  if (kind === 'ability') designAbility(table, raw);
  else keepDesign(table.game, designTypeCalled(table.game.system, kind), {}, { raw });
  return table;
}

const cardOf = (kind: string, raw: RawFields) =>
  designTypeCalled(craftsmen().game.system, kind).card(
    raw,
    {},
    kind === 'ability' ? [activityIn(craftsmen(), raw)] : [],
  );

const MAREN = `character Maren str=6 con=4 survival=5 education=3 profession=Smith profession-rank=2 armor=Chain weapon=Greatsword abilities="Lunge,Drive Back,Thick Hide" non-combat="Weather Eye,Honest Face"`;

const duel = (table: Table, foe = '') =>
  table.play(`add Ogre foes hp=60 weapon=1d6 ${foe}\ninit Maren 20\ninit Ogre 1\nstart`);

describe('making a character', () => {
  test('one made by the book has the book’s numbers, no warning, and is one undo', () => {
    const table = craftsmen(MAREN);
    expect([table.told, table.hp('Maren')]).toEqual([['Maren joins the party'], 27]);
    expect(table.sheet('Maren')).toMatchObject({
      Level: '1',
      Race: 'Human',
      Armor: '5 / 2',
      Fortitude: '7 / 4',
      Damage: '1d10+6',
      Survival: '5',
      Smith: '2',
    });
    expect(table.play('undo').state.creatures).toEqual([]);
  });

  test('every guideline warns, and none blocks', () => {
    const table = craftsmen('character Bo level=4 str=9 con=3 trickery=1 weapon=Maul shield abilities=Lunge');
    expect(table.told).toEqual(['Bo joins the party', '8 guidelines set aside']);
    expect(table.breakdown).toEqual([
      '2 combat points too many.',
      '9 non-combat points still to spend.',
      'No armor is chosen, which counts as cloth.',
      'The Maul takes both hands.',
      'The Maul scales with Strength, which has 9 points. The rulebook suggests 5 to 7.',
      'Gear at level 4 is usually of item level 2.',
      'Not as the table has it for level 4: passives 0 of 2, at-wills 1 of 4, encounters 0 of 1, dailies 0 of 1.',
      '2 non-combat abilities still to choose.',
    ]);
  });

  test('an heirloom takes its level from its companion, and class features are outside the table', () => {
    const table = craftsmen(`${MAREN} heirloom item-level=2 features=Hard`);
    expect([table.sheet('Maren').Damage, table.hp('Maren')]).toEqual(['1d10+10', 33]);
    expect(table.breakdown).toEqual(['Gear at level 1 is usually of item level 0.']);
    expect(craftsmen('character Bo str=5 features=Hard').sheet('Bo').Damage).toBe('1d6+5');
  });

  test('what cannot be read is refused', () => {
    expect(craftsmen().refusal('character Bo race=Elf')).toContain('no race called “Elf”');
    expect(craftsmen().refusal('character Bo weapon=Maul,Club')).toBe('Weapon can be at most 1.');
    expect(craftsmen().refusal('character Bo abilities=Lunge,Lunge')).toBe(
      'Two abilities are called “Lunge”.',
    );
  });

  test('a choice can be amended under later steps, and the campaign still exports', () => {
    const table = craftsmen(`${MAREN}\nlevelup Maren\ndamage Maren 5`);
    const { system, steps } = table.game;
    const con = inputsFor(system, table.state, steps[1].command).find(
      ({ field }) => field.label === 'Constitution',
    );
    expect(con?.with('5')).toMatchObject({ plan: { choices: { strength: '6', constitution: '5' } } });
    table.amend(MAREN, MAREN.replace('con=4', 'con=5'));
    expect([table.hp('Maren'), table.sheet('Maren').Level]).toEqual([25, '2']);
    const file = writeCampaignFile({ name: 'A', system: system.id, records: table.records });
    expect(readCampaignFile(file).records).toHaveLength(table.records.length);
  });
});

describe('levelling up', () => {
  test('one step moves a point, adds abilities and keeps the wounds', () => {
    const table = craftsmen(
      `${MAREN}\ndamage Maren 7\nlevelup Maren from=str to=con abilities=Spark,Riposte`,
    );
    expect([table.told, table.hp('Maren')]).toEqual([
      [
        'Maren reaches level 2',
        'Maren: Strength 6 → 5, Constitution 4 → 5, HP 27 → 30, learns Spark, learns Riposte',
      ],
      23,
    ]);
    expect(table.sheet('Maren')).toMatchObject({ Strength: '5', Constitution: '5' });
    expect(table.play('undo').sheet('Maren')).toMatchObject({ Level: '1', Strength: '6' });
    expect(table.refusal('levelup Maren from=str')).toContain('Say both');
    expect(table.play('levelup Maren from=int to=str').breakdown).toContain(
      'Intelligence has no point to give.',
    );
  });

  test('after level 10 a new ability replaces an old one', () => {
    const table = craftsmen(`${MAREN} level=9`);
    expect(table.play('levelup Maren replace=Lunge').breakdown).toContain(
      'The rulebook replaces abilities only after level 10.',
    );
    expect(table.play('levelup Maren replace="Drive Back" abilities=Spark').told).toEqual([
      'Maren reaches level 11',
      'Maren: learns Spark, gives up Drive Back',
    ]);
    expect(table.refusal('levelup Maren replace="Drive Back"')).toContain('no ability called');
    expect(table.play('levelup Maren abilities=Riposte').breakdown[0]).toContain(
      'take the place of an old one',
    );
  });

  test('every third awarded point makes a non-combat ability due', () => {
    const table = craftsmen(MAREN);
    const due = (line: string) => table.play(line).sheet('Maren')['Abilities due'];
    expect([
      due('set Maren awarded=2'),
      due('set Maren awarded=3'),
      due('ability Maren Haggle non-combat'),
    ]).toEqual([undefined, '1', undefined]);
  });
});

describe('what players write', () => {
  const SPRITE = {
    name: 'Sprite',
    intelligence: '2',
    interpersonality: '1',
    survival: '1',
    'combat-points': '-1',
    'skill-points': '-1',
    speed: '1',
    initiative: '1',
    hp: '-1',
  };

  test('a race changes stats, points, speed, initiative and HP', () => {
    const table = design(craftsmen(), 'race', SPRITE).play(
      'character Maren race=Sprite int=6 con=3 survival=9',
    );
    expect(table.breakdown.filter((line) => line.includes('point'))).toEqual([]);
    expect(table.sheet('Maren')).toMatchObject({
      Intelligence: '8',
      Interpersonality: '1',
      Survival: '10',
      Speed: '7',
    });
    expect([table.hp('Maren'), table.play('start dice 2').combatant('Maren').initiative]).toEqual([23, 11]);
  });

  test('templates stack on a race, with resistance and vulnerability by type', () => {
    const table = design(craftsmen(), 'race', SPRITE).play(
      'character Maren race=Sprite templates=Child,Undead con=3',
    );
    expect([table.sheet('Maren').Race, table.sheet('Maren').Speed, table.hp('Maren')]).toEqual([
      'Child Undead Sprite',
      '6',
      23,
    ]);
    duel(table).play('next\nimprovise Ogre Maren effect="4 true poison damage, 4 true holy damage"');
    expect(table.hp('Maren')).toBe(16);
  });

  test('a weapon’s +1 evasion counts against melee only, and only while it is held', () => {
    const staff = {
      name: 'Staff',
      die: '1d6',
      accuracy: '1',
      scaling: 'prowessed',
      hands: 'two-handed',
      effect: '+1 melee evasion',
    };
    expect(cardOf('weapon', staff).keywords).toEqual(['Prowessed', 'Two-handed']);
    const table = design(craftsmen(), 'weapon', staff).play(
      'character Maren str=3 dex=2 armor=Leather weapon=Staff',
    );
    duel(table).play('add Archer foes weapon=1d6,range10 init=0');
    const against = (who: string) =>
      table.forecasts(`attack ${who} Maren vs=armor`)[0].summary.split(' ').at(-1);
    expect([against('Ogre'), against('Archer')]).toEqual(['7', '6']);
    expect(table.forecasts('attack Maren Ogre')[0].summary).toContain('3d6+6');
    table.play('next\ndisarm Ogre Maren outcome=hit');
    expect(against('Ogre')).toBe('6');
  });

  test('an at-will shifts first, and has a rider under a coined keyword', () => {
    const dart = {
      name: 'Dart',
      needs: 'melee',
      vs: 'armor',
      first: 'you shift 1',
      hit: '1[W] damage',
      keywords: 'Momentum',
      rider: 'slowed',
    };
    expect(cardOf('ability', dart)).toMatchObject({ usage: 'At-will', keywords: ['Momentum', 'Slow'] });
    expect(cardOf('ability', dart).lines.at(-1)).toEqual({ label: 'Momentum', text: 'Slowed' });
    const table = design(craftsmen('field 6x6'), 'ability', dart).play(
      'character Maren str=6 weapon=Greatsword abilities=Dart',
    );
    duel(table).play('place Maren 0,0\nplace Ogre 2,0\nuse Maren Dart Ogre dice 2,3,4,5 answers 1,0');
    expect([table.at('Maren'), table.hp('Ogre'), table.conditions('Ogre')]).toEqual(['1,0', 49, ['slowed']]);
  });

  test('a reaction follows a solid hit only with advantage', () => {
    const twist = { name: 'Twist', trigger: 'solid-hit', 'with-advantage': 'on', effect: '3 true damage' };
    const table = duel(
      design(craftsmen(), 'ability', twist).play('character Maren str=6 weapon=Greatsword abilities=Twist'),
    );
    expect(table.play('attack Maren Ogre dice 4,4,2').hp('Ogre')).toBe(44);
    expect(table.play('undo\ncondition Ogre dazed\nattack Maren Ogre dice 4,4,2').hp('Ogre')).toBe(41);
  });

  test('a passive lets Disarm serve as an attack of opportunity', () => {
    const snatch = { name: 'Snatch', usage: 'passive', effect: 'disarm as an attack of opportunity' };
    const table = design(craftsmen('field 6x6'), 'ability', snatch).play(
      'character Maren dex=6 weapon=Rapier abilities=Snatch',
    );
    duel(table).play('place Maren 0,0\nplace Ogre 1,0\nnext\nmove Ogre to 4,0 dice 2,3,4 answers disarm');
    expect(table.told).toContain('Ogre drops Ogre’s weapon');
  });

  test('an encounter ability has two uses, and a daily does damage on a miss', () => {
    const table = design(craftsmen(), 'ability', {
      name: 'Jab',
      uses: '2',
      cost: 'free',
      effect: '1 true damage',
    });
    duel(table.play('character Maren str=6 weapon=Greatsword abilities=Jab,Felling')).play(
      'use Maren Jab Ogre\nuse Maren Jab Ogre',
    );
    expect(table.objection('use Maren Jab Ogre')).toContain('spent');
    expect(table.play('use Maren Felling Ogre dice 1,1,1,4,4,4').hp('Ogre')).toBe(49);
  });

  test('armor can resist a type, and a phrase that could not count is refused', () => {
    const table = design(craftsmen(), 'armor', { name: 'Salamander', type: 'B', effect: 'resist fire 5' });
    duel(table.play('character Maren armor=Salamander')).play(
      'next\nimprovise Ogre Maren effect="7 true fire damage"',
    );
    expect(table.hp('Maren')).toBe(13);
    expect(table.refusal('ability Maren Ward effect="unarmed die 1d6"')).toContain(
      'only in the Effect of a passive',
    );
    expect(() => cardOf('weapon', { name: 'Axe', effect: 'prone' })).toThrow('A property always counts');
  });

  test('a non-combat ability rolls its non-combat stat, with any passive’s help', () => {
    const table = craftsmen(`${MAREN}\nability Maren Fib attack=trickery hit="note: They buy it"`);
    expect(table.play('use Maren Weather difficulty=8 dice 3,4,4').report.lastRoll).toMatchObject({
      total: 8,
      success: true,
    });
    expect(table.play('use Maren Fib difficulty=3 dice 3,4,4').total).toBe(4);
    expect(table.told).toContain('Fib: They buy it');
  });
});

test('gear that is taken off and put on again leaves the sheet as it was', () => {
  const small = fc.integer({ min: 0, max: 3 }).map(String);
  const common = {
    name: fc.constant('Old Friend'),
    level: small,
    rarity: fc.constantFrom(...RARITIES),
    flavour: fc.constant('Worn.'),
    effect: fc.constant('+1 speed'),
  };
  const gear: Record<string, Record<string, fc.Arbitrary<string>>> = {
    armor: { ...common, type: fc.constantFrom('A', 'B', 'C', 'D') },
    weapon: {
      ...common,
      die: fc.constant('1d8'),
      accuracy: small,
      thrown: small,
      scaling: fc.constantFrom(...SCALINGS),
      hands: fc.constantFrom(...HANDS),
      heirloom: fc.constant('on'),
      type: fc.constant('fire'),
    },
  };
  const { system } = craftsmen().game;
  for (const [key, parts] of Object.entries(gear))
    for (const slot of designTypeCalled(system, key).slots!)
      for (const raw of fc.sample(fc.record(parts, { requiredKeys: [] }), { seed: 1, numRuns: 100 })) {
        const sheet = slot.wear(SHEET.blank, raw as RawFields);
        expect(slot.wear(slot.wear(sheet, null), slot.worn(sheet))).toStrictEqual(sheet);
        expect(slot.wear(sheet, null)).toStrictEqual(SHEET.blank);
      }
});
