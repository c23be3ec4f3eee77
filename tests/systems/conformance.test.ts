import { describe, expect, test } from 'vitest';
import { verbsOf } from '#shared/language/verbs';
import { SYSTEMS } from '#shared/systems/registry';
import { brawl, lineUp } from '../support/scenes';
import { tableOf, type Table } from '../support/table';

/** Ends turns until the round is over, and names whose they were. */
function restOfRound(table: Table) {
  const { round } = table.report;
  const names = [];
  for (; table.report.round === round; table.play('next'))
    if (!table.report.beat) names.push(table.report.active);
  return names;
}

const GAMES = [
  ...SYSTEMS.map(({ id, name }) => ({ id, name })),
  ...SYSTEMS.flatMap(({ id, definable }) =>
    (definable?.starters ?? []).map(({ key, name }) => ({ id: `${id}\ngame ${key}`, name })),
  ),
];

/** What every game must do, whatever its round is like. */
describe.each(GAMES)('$name', ({ id }) => {
  const { system } = tableOf(id).game;

  test('an empty table cannot start a fight, and has no turn to end', () => {
    expect([tableOf(id).refusal('start'), tableOf(id).refusal('next')]).toEqual([
      'There is nobody to fight. Add a combatant first.',
      'The fight has not started yet.',
    ]);
  });

  test('a name, a side and hit points are enough to fight, be hurt and be healed', () => {
    const table = brawl(id).play(
      'attack Ada Drake\ndamage Cultist 5\nheal Cultist 3\ncheck target=10 skill=2',
    );
    expect([table.hp('Cultist'), table.turn, typeof table.report.lastRoll?.success]).toEqual([
      18,
      '1 Ada',
      'boolean',
    ]);
  });

  test('totals that are called out give the first round’s order, and everyone has one turn in each round', () => {
    const table = brawl(id);
    expect(restOfRound(table)).toEqual(['Ada', 'Bram', 'Cultist', 'Drake']);
    expect([table.report.round, restOfRound(table).sort()]).toEqual([2, ['Ada', 'Bram', 'Cultist', 'Drake']]);
  });

  test('the fight ends when all are dead', () => {
    expect(brawl(id).play('set everyone state=dead\nnext').report.stage).toBe('ended');
  });

  test('with everyone surprised the fight still reaches a first turn, unless the game has no surprise', () => {
    // In Fifth Edition the lost turns are those of round 1. Other games have a round before it.
    const first = id === '5e' ? '2 Ada' : '1 Ada';
    if (system.round.surprise) expect(lineUp(id).play('surprise everyone\nstart').turn).toBe(first);
    else expect(lineUp(id).refusal('surprise everyone')).toContain('no rule for surprise');
  });

  test('one who joins leaves the turn and the others’ totals alone, and acts if its place is still to come', () => {
    const table = brawl(id).play('next\nadd Imp foes hp=5 init=7\nadd Late foes hp=5 init=18');
    expect([table.turn, table.combatant('Ada').initiative]).toEqual(['1 Bram', 20]);
    expect(restOfRound(table)).toEqual(['Bram', 'Cultist', 'Imp', 'Drake']);
    expect(restOfRound(table)).toContain('Late');
  });

  test('when the active creature leaves the next one acts, and an effect tied to it still ends', () => {
    const table = brawl(id).play('condition Drake hexed until Ada start\nremove Ada');
    expect([restOfRound(table), restOfRound(table).length]).toEqual([['Bram', 'Cultist', 'Drake'], 3]);
    expect(table.conditions('Drake')).toEqual([]);
  });

  test('undo, redo and a reload all land on the same state, across a round', () => {
    const table = brawl(id).play('damage Drake 20\nnext\nnext');
    const before = table.state;
    const after = table.play('next').state;
    expect([after.fight.round, table.reloaded().state]).toEqual([2, after]);
    expect([table.reloaded().play('undo').state, table.play('undo\nredo').state]).toEqual([before, after]);
  });

  test('an amendment keeps the later rounds, their order and their dice', () => {
    const table = brawl(id).play(`damage Drake 9\n${'next\n'.repeat(9)}damage Drake 1d4`);
    const [turn, order, hp] = [table.turn, table.report.order, table.hp('Drake')];
    table.amend('damage Drake 9', 'damage Drake 2');
    expect([table.turn, table.report.order, table.hp('Drake'), table.remarks]).toEqual([
      turn,
      order,
      hp + 7,
      [],
    ]);
  });

  test('an amendment that fells the last in the order keeps the next round’s order', () => {
    const table = brawl(id).play(`damage Drake 9\n${'next\n'.repeat(4)}note Round two`);
    const order = table.report.order.filter((name) => name !== 'Drake');
    table.amend('damage Drake 9', 'set Drake state=dead');
    expect([table.report.round, table.report.order]).toEqual([2, order]);
  });

  test('the party keeps its wounds for the next fight, and the foes go', () => {
    const table = brawl(id).play('damage Ada 3\nend\nadd Wolf foes hp=4\nstart');
    expect([table.report.combatants.map(({ name }) => name), table.hp('Ada'), table.report.round]).toEqual([
      ['Ada', 'Bram', 'Wolf'],
      17,
      1,
    ]);
  });

  // tests/e2e/keyboards.spec.ts holds the actions' keys against those of the Table.
  test('no two verbs share a word', () => {
    const words = verbsOf(system).map(({ word }) => word);
    expect(words.filter((word, at) => words.indexOf(word) < at)).toEqual([]);
  });
});
