import { describe, expect, test } from 'vitest';
import { slotsOf, wornBy } from '#shared/features/inventory/kit';
import { readShareFile } from '#shared/formats/share-file';
import { Chance } from '#shared/prep/chance';
import { duplicateDesign } from '#shared/prep/designs';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { blankEncounter } from '#shared/prep/encounters/model';
import { enchantmentsIn, gearIn } from '#shared/prep/gear';
import { findersOf } from '#shared/prep/loot/finders';
import { rollItems } from '#shared/prep/loot/generate';
import { addUnique, rollParcel } from '#shared/prep/loot/rolling';
import { parcelsOf } from '#shared/prep/parcels';
import { packEncounter } from '#shared/prep/sharing/packing';
import { unpack } from '#shared/prep/sharing/unpacking';
import { designsOf } from '#shared/prep/workshop';
import { ownActionsOf } from '#shared/rules/abilities';
import { repertoireOf } from '#shared/rules/repertoire';
import { ENCHANTMENTS } from '#shared/systems/craftsmen/enchantments/index';
import { SYSTEMS } from '#shared/systems/registry';
import { designEnchantment, kindIn } from '../support/designs';
import { fileOf } from '../support/prepared';
import { craftsmen, freeform, tableOf, type Table } from '../support/table';

const EMBER = { name: 'Ember Heart', text: 'It remembers the forge.', 'fits-weapon': 'on' };
const ON_A_HIT = { trigger: 'hits', timing: 'automatic', effect: 'condition singed' };
const FLARE = {
  name: 'Flare',
  flavour: 'It remembers.',
  usage: 'daily',
  'any-time': 'on',
  effect: '3 true damage',
};

const ada = (table: Table) => table.state.creatures[0];
const gearOf = ({ game }: Table, kind: string) =>
  gearIn(game).find((design) => design.kind === kind)!.raw.name;
const wield = (table: Table, gear: string) =>
  table.play(`offer "${gear}" enchant="Ember Heart"\nclaim Ada "${gear}" equip`);
const buttons = (table: Table) => ownActionsOf(table.game.system, ada(table)).map(({ label }) => label);

describe.each(SYSTEMS)('in $name', (system) => {
  const two = () => tableOf(system.id, 'add Ada party hp=60 init=20\nadd Vael foes hp=200 init=10');
  const sword = system.id === 'craftsmen' ? 'Dagger' : gearOf(two(), 'weapon');

  test('a weapon’s enchantment plays on its hits, and not on a spell’s', () => {
    const table = two();
    designEnchantment(table, EMBER, ON_A_HIT);
    wield(table, sword).play('ability Ada Spark attack=0 hit="1 true damage" any-time\nstart');
    expect(table.play('use Ada Spark Vael outcome=hit').conditions('Vael')).not.toContain('singed');
    expect(table.play('attack Ada Vael outcome=hit').conditions('Vael')).toContain('singed');
  });

  test('worn armour lends a resistance and an ability until it is put away', () => {
    const table = two();
    const ward = { usage: 'passive', effect: 'resist fire 5' };
    designEnchantment(table, { name: EMBER.name, 'fits-armor': 'on' }, ward, FLARE);
    wield(table, gearOf(table, 'armor')).play('identify armor from Ada');
    const lostTo = (line: string) => ada(table).hp - table.play(line).hp('Ada');
    expect({ lost: lostTo('damage Ada 7 fire'), buttons: buttons(table) }).toEqual({
      lost: 2,
      buttons: ['Flare'],
    });
    table.send({ type: 'equip', creature: ada(table).id, slot: 'armor' });
    expect({ lost: lostTo('damage Ada 7 fire'), buttons: buttons(table) }).toEqual({ lost: 7, buttons: [] });
  });

  test('every slot but a spare lends what is in it', () => {
    const table = two();
    designEnchantment(table, EMBER, FLARE);
    const enchantments = enchantmentsIn(table.game).slice(-1);
    const find = {
      kind: 'equipment',
      rarity: 'magic',
      worth: 0,
      note: '',
      known: true,
      enchantments,
    } as const;
    const silent = slotsOf(system).filter(({ kind, slot }) => {
      const sheet = slot.find!.with(slot.wear(system.sheet.blank, kind.ready[0].raw), find);
      return (slot.isOpenTo?.(sheet) ?? true) && repertoireOf(system, sheet).lent.length === 0;
    });
    expect(silent.map(({ slot }) => slot.key)).toEqual(system.id === 'detailed-scale' ? ['spare'] : []);
  });

  test('players learn neither the name nor the text of an unknown one, until it is identified', () => {
    const table = two();
    const marks = {
      ...ON_A_HIT,
      effect: '1 true damage, condition ember heart, +1 damage, note: It remembers.',
    };
    designEnchantment(table, EMBER, marks, FLARE);
    wield(table, sword).play('start\nattack Ada Vael outcome=hit');
    // In Fifth Edition the weapon itself has a button too.
    expect(buttons(table).filter((name) => name !== sword)).toEqual([`${sword}’s enchantment`]);
    table.play(`use Ada "${sword}’s enchantment" Vael`);
    const seen = () => JSON.stringify([table.players, table.playersLog, table.recap]);
    expect(seen()).not.toMatch(/ember|flare|forge/i);
    table.play(`identify "${sword}" from Ada`);
    expect(seen()).toContain('Ember Heart');
    expect(table.objection('use Ada Flare Vael')).toContain('Flare is spent');
  });
});

test('a passive counts in the sums of a game, and stays when the weapon’s damage is retyped', () => {
  const table = freeform('add Ada party hp=20 defence=12');
  designEnchantment(table, EMBER, { usage: 'passive', effect: '+2 defence' });
  wield(table, 'Sword').play('set Ada damage=1d8+3');
  expect(table.sheet('Ada').Defence).toBe('14');
  expect(wornBy(table.game.system, ada(table))[0].item).toMatchObject({
    design: { raw: { name: 'Sword', damage: '1d8+3' } },
    find: { enchantments: [{ name: 'Ember Heart' }] },
  });
});

test('in Detailed Scale an enchantment follows its weapon to the spare slot and back', () => {
  const table = tableOf('detailed-scale', 'add Ada party hp=20 spare=knife');
  designEnchantment(table, EMBER, FLARE);
  wield(table, 'Longsword').play('add Vael foes hp=9\nstart');
  const draw = () => buttons(table.play('overrule draw Ada'));
  expect(draw()).toEqual([]);
  expect(draw()).toEqual(['Longsword’s enchantment']);
});

test('in Detailed Scale a weapon in the off hand adds nothing to the hits of the other', () => {
  const table = tableOf(
    'detailed-scale',
    'add Ada party hp=20 level=1 primary=longsword init=20\nadd Vael foes hp=99 init=1',
  );
  designEnchantment(table, EMBER, ON_A_HIT);
  table.play('offer Knife enchant="Ember Heart"\nclaim Ada Knife');
  table.send({ type: 'equip', creature: ada(table).id, item: 'Knife', slot: 'secondary' });
  expect(table.play('start\nattack Ada Vael outcome=hit').conditions('Vael')).not.toContain('singed');
  expect(table.play('overrule attack Ada Vael outcome=hit swap').conditions('Vael')).toContain('singed');
});

test('the ready ones are designs that give the same enchantments, and can be copied', () => {
  const table = craftsmen();
  expect(enchantmentsIn(table.game)).toEqual(ENCHANTMENTS);
  duplicateDesign(table.game, kindIn(table, 'enchantment'), {}, designsOf(table.game, 'enchantment').all[0]);
  expect(enchantmentsIn(table.game).at(-1)).toMatchObject({
    name: 'Banked Coals 2',
    activities: [{ name: 'Banked Coals 2' }],
  });
});

test('one that fits nothing, or lends two abilities of one name, is refused', () => {
  const table = freeform();
  expect(() => designEnchantment(table, { name: 'Odd' })).toThrow('Tick what it fits');
  expect(() => designEnchantment(table, EMBER, FLARE, FLARE)).toThrow(
    'Two of its abilities are called “Flare”',
  );
});

describe('the loot generator', () => {
  function weaponsFound({ game }: Table) {
    const finders = findersOf(game, game);
    return Array.from({ length: 100 }, (_, seed) =>
      rollItems(new Chance(`${seed}`), finders, { level: 3, size: 'hoard' }),
    )
      .flat()
      .filter(({ design }) => design?.kind === 'weapon');
  }
  const sorts = (table: Table) =>
    new Set(
      weaponsFound(table).map(({ rarity, enchantments = [] }) =>
        [rarity, ...enchantments.map(({ name }) => name)].join(' '),
      ),
    );

  test.each(['magic', 'rare'])(
    'rolls the DM’s only %s one, and no item is rarer than what it bears',
    (rarity) => {
      const table = freeform();
      expect(sorts(table)).toEqual(new Set(['common']));
      designEnchantment(table, { ...EMBER, rarity });
      expect(sorts(table)).toEqual(new Set(['common', `${rarity} Ember Heart`]));
    },
  );

  test('keeps a harmful one scarce, even where there is no other', () => {
    const table = freeform();
    designEnchantment(table, { ...EMBER, nature: 'harmful' });
    const found = weaponsFound(table);
    const cursed = found.filter(({ enchantments }) => enchantments).length;
    expect(cursed).toBeGreaterThan(0);
    expect(cursed / found.length).toBeLessThan(0.1);
  });
});

test('a shared parcel takes its enchantment’s design along, and a file with one that cannot be played is refused', () => {
  const table = freeform();
  const { game } = table;
  const parcel = rollParcel(game, game, 'seed', { size: 'small' });
  expect(() => addUnique(game, game, 'seed', parcel)).toThrow('No unique enchantment');
  designEnchantment(table, { ...EMBER, rarity: 'unique' }, ON_A_HIT);
  addUnique(game, game, 'seed', parcel);
  expect(parcelsOf(game).get(parcel)!.items.at(-1)).toMatchObject({
    rarity: 'unique',
    design: { kind: 'weapon' },
  });
  const file = fileOf(
    packEncounter(
      game,
      encountersOf(game).add((id) => ({ ...blankEncounter(id, 'Forge'), parcels: [parcel] })),
    ),
  );

  const other = freeform().game;
  const read = (text: string) => readShareFile(text, { kind: 'encounter', system: other.system, house: {} });
  unpack(other, read(file));
  unpack(other, read(file));
  expect(enchantmentsIn(other)).toEqual(enchantmentsIn(game));
  const [designs, parcels] = file.split('"parcels":[{');
  const damaged = `${designs}"parcels":[{${parcels.replace('"trigger"', '"target":"nobody","trigger"')}`;
  expect(() => read(damaged)).toThrow('The enchantment “Ember Heart” cannot be used');
});
