import { describe, expect, test } from 'vitest';
import { diceByHabit } from '#shared/engine/pending';
import { fallenIn } from '#shared/features/spoils/bodies';
import { areAllies, areEnemies, SIDES } from '#shared/model/creature';
import { bestiaryOf } from '#shared/prep/bestiary';
import { createFoe } from '#shared/prep/bestiary-edits';
import { withFoes } from '#shared/prep/encounters/foes';
import { fightCommand } from '#shared/prep/encounters/running';
import { simulateFight } from '#shared/simulation/fight';
import { SYSTEMS } from '#shared/systems/registry';
import { fightResultOf } from '#shared/views/fight-result';
import { barrow, beforeTheBarrow, inTheBarrow } from '../../support/barrow';
import { withAmbush } from '../../support/forecast';
import { craftsmen, freeform, Table, tableOf } from '../../support/table';

const resultOf = ({ game, state }: Table) => fightResultOf(game.system, state)?.text;
const idOf = ({ state }: Table, name: string) => state.creatures.find((each) => each.name === name)!.id;
const seen = ({ players }: Table, name: string) => players.combatants.find((each) => each.name === name);

test('the party and its allies are one team, and a neutral is nobody’s enemy', () => {
  const table = (relation: typeof areAllies) =>
    Object.fromEntries(SIDES.map((a) => [a, SIDES.filter((b) => relation({ side: a }, { side: b }))]));
  expect(table(areAllies)).toEqual({
    party: ['party', 'allies'],
    allies: ['party', 'allies'],
    neutral: ['neutral'],
    foes: ['foes'],
  });
  expect(table(areEnemies)).toEqual({
    party: ['foes'],
    allies: ['foes'],
    neutral: [],
    foes: ['party', 'allies'],
  });
});

describe.each(SYSTEMS.map(({ id }) => id))('in %s', (system) => {
  const company = (more = '') =>
    tableOf(
      system,
      `add Ada party hp=30 init=9
       add Mule allies hp=30 init=7
       add Hask neutral init=5
       add Orc foes hp=12 init=3
       ${system === 'freeform' ? 'set everyone damage=1d6' : ''}
       ${more}`,
    );
  const withLair = (more = '') => company(`add "The lair" foes lair init=20\n${more}`);

  test('each side is a group of its own', () => {
    const table = company('damage allies 2\ndamage party 1\ncondition neutral wary');
    expect({ ada: table.hp('Ada'), mule: table.hp('Mule'), orc: table.hp('Orc') }).toEqual({
      ada: 29,
      mule: 28,
      orc: 12,
    });
    expect(table.conditions('Hask')).toEqual(['wary']);
  });

  test('players see an ally’s side and health, but not its hit points or its damage', () => {
    const table = company('start\ndamage Mule 17');
    expect(seen(table, 'Mule')).toMatchObject({ side: 'allies', health: 'bloodied' });
    expect(seen(table, 'Mule')).not.toHaveProperty('hp');
    expect(seen(table, 'Hask')).toMatchObject({ side: 'neutral', health: 'unhurt', conditions: [] });
    expect(table.playersLog.at(-1)).toBe('Mule is bloodied');
    expect(table.recap.fights[0].fighters.find(({ name }) => name === 'Mule')).toMatchObject({
      hp: null,
      taken: null,
    });
  });

  test('the fight is won with a neutral and a lair still there, and only foes and lairs are cleared away', () => {
    const table = withLair('start');
    expect(resultOf(table)).toBeUndefined();
    expect(resultOf(table.play('set Orc state=dead'))).toBe('No foe is left standing.');
    expect(table.play('end\nnew').names).toEqual(['Ada', 'Mule', 'Hask']);
  });

  test('nothing is won by a fight that never had a foe to beat', () => {
    const table = tableOf(system, 'add Ada party hp=9\nadd Hask neutral\nadd Cave foes lair\nstart');
    expect(resultOf(table.play('remove Hask Cave'))).toBeUndefined();
  });

  test('the party is beaten only once its allies are down too', () => {
    const table = company('start\nset Ada state=down');
    expect(resultOf(table)).toBeUndefined();
    expect(resultOf(table.play('set Mule state=down'))).toBe('The whole party is down.');
  });

  test('a change of sides mid-fight counts at once, and can be undone', () => {
    const table = company('start\nset Hask side=foes\nset Orc side=neutral');
    expect(resultOf(table)).toBeUndefined();
    expect(resultOf(table.play('set Hask side=allies'))).toBe('No foe is left standing.');
    expect(table.play('undo').reloaded().combatant('Hask').side).toBe('foes');
  });

  test('a lair has a turn in every round, on the total that was typed', () => {
    const table = withLair('field 12x8\nstart');
    const rounds = [];
    while (table.report.round! < 4) {
      if (table.report.active === 'The lair')
        rounds.push({ round: table.report.round, total: table.combatant('The lair').initiative });
      table.play('next');
    }
    expect(rounds).toEqual([1, 2, 3].map((round) => ({ round, total: 20 })));
    expect(table.players.order).toContain('The lair');
    expect(seen(table, 'The lair')).toMatchObject({ tokenless: true, at: null, health: 'unhurt' });
  });

  test('a lair cannot be placed, attacked or damaged, and is passed over among the foes', () => {
    const table = withLair('field 12x8\nstart\ndamage foes 2\ncondition foes burning ongoing=1');
    expect({
      place: table.refusal('place "The lair" 1,1'),
      attack: table.refusal('overrule attack Ada "The lair"'),
      damage: table.refusal('damage "The lair" 5'),
      set: table.refusal('set "The lair" hp=5'),
      side: table.refusal('set "The lair" side=party'),
    }).toEqual({
      place: 'The lair is a lair or hazard, and has no token to place.',
      attack: 'The lair is a lair or hazard, and cannot be a target.',
      damage: 'The lair is a lair or hazard, and has no hit points.',
      set: 'The lair is a lair or hazard, and has no hit points.',
      side: 'The lair is a lair or hazard, and cannot be of the party.',
    });
    expect(table.hp('Orc')).toBe(10);
    table.nextTurns(10);
    expect(table.combatant('The lair')).toMatchObject({ hp: 0, at: null, conditions: ['burning'] });
  });

  test('a lair attacks from nowhere on its own turn', () => {
    const table = withLair('field 12x8\nstart');
    const weapon = { craftsmen: 'weapon=1d6', freeform: 'damage=1d6' }[system];
    if (weapon) table.play(`set "The lair" ${weapon}`);
    table.play('attack "The lair" Ada outcome=hit');
    expect(table.hp('Ada')).toBeLessThan(30);
    expect(table.at('The lair')).toBeNull();
  });

  test.each(['', 'field 12x8'])('in a forecast allies fight, and neutrals and lairs do not: %s', (field) => {
    const table = withLair(`set Hask max=9\nset Orc max=40\n${field}`);
    const { game, state } = table;
    const name = (id: string) => state.creatures.find((each) => each.id === id)?.name;
    const [actors, targets] = [new Set(), new Set()];
    const { ending, heroes } = simulateFight(game.system, state, 1, ({ command }) => {
      if (command.type !== 'act') return;
      actors.add(name(command.actor));
      for (const id of command.targets) targets.add(name(id));
    });
    expect(actors).toEqual(new Set(['Ada', 'Mule', 'Orc']));
    expect([...targets].filter((each) => each === 'Hask' || each === 'The lair')).toEqual([]);
    expect(heroes.map(({ id }) => name(id))).toEqual(['Ada']);
    expect(ending).not.toBe('stalemate');
  });
});

describe('a creature with no hit points', () => {
  const inn = () => freeform('add Ada party hp=9\nadd Hask neutral');

  test('only a neutral may be added so', () => {
    expect(inn().logEntries).toMatchObject([{ text: 'Hask joins the neutrals', aside: 'No HP' }]);
    expect(inn().refusal('add Odo allies')).toBe('Odo needs hit points.');
    expect(inn().refusal('set Hask side=party')).toBe('Hask needs hit points.');
    expect(inn().refusal('add Pit foes hazard hp=9')).toMatch(/^A lair or hazard has no hit points/);
  });

  test('damage is refused until it is given some', () => {
    const table = inn().play('damage everyone 2');
    for (const line of ['damage Hask 3', 'attack Ada Hask'])
      expect(table.refusal(line)).toBe('Hask has no hit points. Give it some first, such as hp=9.');
    expect(table.play('set Hask hp=8\ndamage Hask 3').combatant('Hask')).toMatchObject({ hp: 5, maxHp: 8 });
  });

  test('it stays on its feet when its hit points are taken away again', () => {
    expect(inn().play('set Hask max=8\nset Hask max=').conditions('Hask')).toEqual([]);
  });
});

test('allies and neutrals roll as the foes do', () => {
  const table = freeform('add Mule allies hp=9\nrolls party typed');
  const isRolled = () => {
    const key = { subject: idOf(table, 'Mule') } as never;
    return diceByHabit(table.state, { type: 'next' }, () => ({}) as never)(key) !== undefined;
  };
  expect(isRolled()).toBe(true);
  table.play('rolls foes typed');
  expect(isRolled()).toBe(false);
  expect(table.refusal('rolls allies typed')).toMatch(/^Dice for the allies are rolled as the foes’ are/);
});

test('a hidden ally leaves no gap in the numbers', () => {
  expect(freeform('add 3 Scout allies hp=9\nhide "Scout 1"').players.order).toEqual(['Scout 1', 'Scout 2']);
});

test('a kind in the bestiary can join the allies', () => {
  const [goblin] = craftsmen('add Goblin allies').state.creatures;
  expect(goblin).toMatchObject({ side: 'allies', origin: 'ready goblin' });
});

test('an ally takes no share of the coins, and a lair leaves no body', () => {
  const table = craftsmen('add Ada party\nadd Mule allies\nadd Cave foes lair\ngain Cave Torch');
  table.play('set Cave state=dead\noffer gold=10\ndivide party');
  expect(table.report.combatants.map(({ coins }) => coins.gold ?? 0)).toEqual([10, 0, 0]);
  expect(fallenIn(table.game.system, table.state)).toEqual([]);
});

test('a hero walks through an ally and a neutral, but not through a foe', () => {
  const passage = (side: string) =>
    freeform(
      `field 5x2\npaint rock 0,1 to 4,1\nadd Ada party hp=9 init=9 at 0,0\nadd Odo ${side} hp=9 init=1 at 1,0\nstart`,
    );
  for (const side of ['allies', 'neutral'])
    expect(passage(side).play('move Ada to 3,0').at('Ada')).toBe('3,0');
  expect(passage('foes').attempt('move Ada to 3,0')?.reason).toMatch(/Odo/);
});

test('an ally marches and leaves a dungeon with the party, and a neutral stays behind', () => {
  const table = inTheBarrow().play('add Mule allies hp=9\nadd Hask neutral');
  const before = { mule: table.at('Mule'), hask: table.at('Hask') };
  table.play('march 12,3\nenter');
  expect(table.at('Mule')).not.toBe(before.mule);
  expect(table.at('Hask')).toBe(before.hask);
  expect(table.play('leave').names).toEqual(['Maren', 'Tobbin', 'Ysolde', 'Mule']);
});

describe('a lair in the bestiary', () => {
  const CAVE = { name: 'Cave', traits: { tokenless: 'on', init: '20' }, abilities: [], tags: [] };

  test('joins an encounter on its own initiative', () => {
    const { game, encounter } = withAmbush();
    const cave = bestiaryOf(game).get(createFoe(game, CAVE))!;
    const table = new Table(game);
    table.send(
      fightCommand(
        game,
        withFoes(encounter, cave, 1, null, () => 'cave'),
      ),
    );
    table.play('start');
    expect(table.combatant('Cave')).toMatchObject({ tokenless: true, initiative: 20, maxHp: 0 });
  });

  test('shows once its room’s fight starts, and waits on only while a foe there stands', () => {
    const dungeon = barrow();
    dungeon.levels[0].rooms[1].foes.push({ id: 'c', foe: 'cave', name: 'Cave', at: null, hidden: false });
    const { table } = beforeTheBarrow('freeform', 1, dungeon);
    bestiaryOf(table.game).put('Add Cave', { ...CAVE, id: 'cave', archived: false, ours: false });
    table.play('enter\nrouse 2');
    expect(table.at('Cave')).toBeNull();
    expect(seen(table, 'Cave')).toBeUndefined();
    expect(seen(table.play('start'), 'Cave')).toBeDefined();
    table.play('end\nnew\nrouse 2');
    expect(table.at('Cave')).toBeNull();
    table.play('start\nset foes except Cave state=dead\nend\nnew');
    expect(table.refusal('rouse 2')).toMatch(/^Nobody waits/);
  });
});

test('a scene’s neutrals leave with it, or become foes if it comes to blows', () => {
  const table = freeform(
    'add Ada party hp=9\nscene diplomatic Toll\nadd Hask neutral hp=9\nadd Mule allies hp=9',
  );
  expect(table.play('scene won').names).toEqual(['Ada', 'Mule']);
  expect(table.play('undo\nscene fight').combatant('Hask').side).toBe('foes');
});
