import { describe, expect, test } from 'vitest';
import { hpChart } from '#shared/formats/hp-chart';
import { topicsFor } from '#shared/history/why';
import { healthWords } from '#shared/rules/health-words';
import { piecesOf } from '#shared/rules/live-text';
import { hpWhy } from '#shared/rules/traits';
import { freeform } from '../../support/table';

const WOUNDS = `game blank
stat might default=2
define health name=Wounds short=W max=2+might counts-up=on
add Ada party init=9
add Rat foes hp=3 init=1`;

describe('health that counts up', () => {
  test('a blow and a healing read as wounds, and the state keeps what is left', () => {
    const table = freeform(`${WOUNDS}\ndamage Ada 3`);
    expect(table.logEntries[0]?.aside).toBe('0 → 3');
    table.play('heal Ada 2');
    expect(table.logEntries[0]?.aside).toBe('3 → 1');
    expect(table.playersLog.at(-1)).toBe('Ada: 3 → 1');
    expect(table.hp('Ada')).toBe(3);
  });

  test('setting hp says that it is what is left', () => {
    const table = freeform(`${WOUNDS}\nset Ada hp=3`);
    expect(table.told).toEqual(['Ada: Wounds left 3']);
    expect(table.objection('set Ada hp=5')).toBe('Ada has at most 4 Wounds.');
  });

  test('the players are told how to count, and nothing of a foe', () => {
    const { players } = freeform(`${WOUNDS}\ndamage Ada Rat 1`);
    expect(healthWords(players).text({ hp: 3, maxHp: 4 })).toBe('1 / 4 W');
    expect(players.combatants.map(({ hp }) => hp)).toEqual([3, undefined]);
  });

  test('the recap charts the wounds', () => {
    const [fight] = freeform(`${WOUNDS}\nstart\ndamage Ada 3`).recap.fights;
    expect(fight?.fighters[0]?.hp).toEqual([0, 3]);
    expect(hpChart(fight!)).toContain('aria-label="Wounds by round"');
  });

  test('“Why?” gives the count and the formula of the maximum', () => {
    const { game, state } = freeform(`${WOUNDS}\ndamage Ada 1\ntemp Ada 2`);
    const ada = state.creatures[0]!;
    const [topic] = topicsFor(game.system, state, ada);
    expect([topic?.label, topic?.read(ada, state)]).toEqual(['Wounds', '1 / 4 +2']);
    expect(hpWhy(game.system, ada)).toBe('Maximum: 2+might.');
  });
});

describe('health with another name', () => {
  test('the log and refusals use it', () => {
    const table = freeform('game blank\ndefine health name=Stamina short=STA\nadd Ada party hp=8');
    expect(table.logEntries[0]?.aside).toBe('8 STA');
    table.play('temp Ada 2');
    expect(table.told).toEqual(['Ada has 2 temporary STA']);
    expect(table.refusal('add Bo party')).toBe('Bo needs stamina.');
  });

  test('the usual name adds nothing to the players’ view', () => {
    expect(freeform('game blank').players).not.toHaveProperty('health');
  });
});

describe('tests as they are shown', () => {
  const FIGHT = 'add Ada party hp=5 init=9\nadd Rat foes hp=5 init=1\nstart';

  test('the total of a foe’s roll with a stat stays from the players', () => {
    const table = freeform(`game blank\nstat might default=7\n${FIGHT}`);
    table.send({ type: 'roll', formula: '2d6+might', actor: table.state.creatures[1]!.id });
    expect(table.players.rolls).toMatchObject([{ title: 'Rat', total: null }]);
    expect(table.playersLog.at(-1)).toBe('Rat makes a roll');
  });

  test('an attack that always hits has no number in its odds', () => {
    const table = freeform(`game blank\ndefine attack goal=always\n${FIGHT}`);
    expect(table.forecasts('attack Ada Rat')).toMatchObject([
      { chance: 1, summary: 'It hits without a roll' },
    ]);
  });

  test('the stat block and the Roll panel say that a test is rolled under, and opposed', () => {
    const table = freeform(`game blank
stat fight default=60
define attack goal=under roll=1d100 skill=fight against=skill opposed=outcomes defence-name=dodge defence-roll=1d100
define check goal=under roll=1d100 skill=fight against=skill
${FIGHT}`);
    expect(table.sheet('Ada').Attack).toBe('1d100 ≤ 60, then dodge');
    expect(table.game.system.combat.check.summary({})).toBe('1d100 at or under skill');
  });

  test('an attack that always hits shows the players none of the target’s soak', () => {
    const table = freeform(
      `game pool\ndefine attack goal=always\n${FIGHT}\nset Rat armour=3\nattack Ada Rat`,
    );
    expect(table.breakdown.join()).toContain('3d6>=5');
    expect(table.players.rolls).toEqual([]);
  });

  test('a total that is called out falls in its band', () => {
    const table = freeform(`game 2d6\n${FIGHT}\nstunt Ada Rat dc=0 total=11 damage=1`);
    expect(table.logEntries.map(({ verdict }) => verdict)).toContain('Full hit');
  });

  test('a difficulty that is part of the roll comes off a total that is called out', () => {
    const table = freeform(`game 2d6\n${FIGHT}\nstunt Ada Rat dc=2 total=8 damage=1`);
    expect(table.logEntries[0]).toMatchObject({ aside: '6 vs 7', verdict: 'Miss' });
  });

  test('a search under a skill is set against that skill less the difficulty', () => {
    const table = freeform(`game percentile
field 6x6
add Ada party notice=40 at 2,2
trap lay Pit 1,2 notice=10
trap search Ada dice 22`);
    expect(table.logEntries.at(-1)?.aside).toBe('22 vs 30');
  });

  test('a click on a pool in a text counts its successes', () => {
    expect(piecesOf('Attack 5d6>=5', []).at(-1)).toEqual({ text: '5d6>=5', dice: '5d6>=5' });
  });
});
