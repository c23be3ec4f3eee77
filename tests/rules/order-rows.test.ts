import { describe, expect, test } from 'vitest';
import { audienceMarkOf } from '#shared/history/audience-mark';
import { Chronicle } from '#shared/history/chronicle';
import { orderRowsOf, pluralKindOf } from '#shared/model/order-rows';
import { commandsOfTurn, nextOffered, stepsOfTurn } from '#shared/tactics/offer';
import { craftsmen, freeform, tableOf, type Table } from '../support/table';

const rowsOf = (table: Table) =>
  orderRowsOf(table.state).map((row) => row.map(({ name }) => name).join(', '));
const idOf = ({ state }: Table, name: string) => state.creatures.find((each) => each.name === name)!.id;
const totalOf = (table: Table, name: string) => table.state.fight.initiative[idOf(table, name)];
const active = ({ state }: Table) => state.creatures.find(({ id }) => id === state.fight.active)?.name;
const rollsFor = (table: Table, purpose: string) =>
  table.lastStep.rolls.filter((die) => die.purpose === purpose);
const attackers = (table: Table) =>
  table.lastStep.facts.flatMap((fact) =>
    fact.type === 'deedBegan'
      ? [fact.actor, ...fact.targets]
          .map((id) => table.state.creatures.find((each) => each.id === id)!.name)
          .join(' > ')
      : [],
  );

const GAMES = ['craftsmen', 'shape-shifter', 'detailed-scale', 'soterion', 'freeform'];
const ORCS = 'Orc 1, Orc 2, Orc 3';

test.each([
  ['Wolf 2', 'Wolves'],
  ['Harpy', 'Harpies'],
  ['Witch 1', 'Witches'],
  ['Spearman 3', 'Spearmen'],
  ['Shaman', 'Shamans'],
  ['Priest of Orm 2', 'Priests of Orm'],
  ['Lizardfolk 1', 'Lizardfolk'],
  ['Rats 2', 'Rats'],
])('the row of %s is called %s', (name, plural) => expect(pluralKindOf(name)).toBe(plural));

describe.each(GAMES)('in %s', (game) => {
  const setUp = (more = '') => tableOf(game, `add Maren party hp=200\nadd 3 Orc foes hp=30 ${more}`);
  const fighting = () => setUp('together').play('init Orc 1 9\ninit Maren 2\nstart');

  test('a kind that shares rolls once, and keeps one row round after round', () => {
    const table = setUp().play('together Orcs\nstart');
    const rollers = new Set(rollsFor(table, 'initiative').map(({ subject }) => subject));
    expect(rollers).toEqual(new Set([idOf(table, 'Maren'), idOf(table, 'Orc 1')]));
    for (let turn = 0; turn < 60; turn++) expect(rowsOf(table.play('next'))).toContain(ORCS);
  });

  test.each([2, 4])('End turn still follows the row’s attack once an amendment makes %i of them', (count) => {
    const table = fighting().play('all-attack Orcs Maren\nroll 1d6\nnext');
    table.amend('add 3 Orc foes hp=30 together', `add ${count} Orc foes hp=30 together`);
    expect({ active: active(table), remarks: table.remarks }).toEqual({ active: 'Maren', remarks: [] });
  });

  test('a late arrival joins the row, and the fallen stay in it', () => {
    const table = fighting().play('add Orc foes hp=30');
    expect(table.lastStep.rolls).toEqual([]);
    expect(rowsOf(table)).toEqual([`${ORCS}, Orc 4`, 'Maren']);
    table.play('set "Orc 2" state=dead').nextTurns(12);
    expect(
      rowsOf(table)
        .toSorted()
        .map((row) => row.split(', ').length),
    ).toEqual([1, 4]);
  });

  test('all attack in one step, each in its own turn, and End turn goes on to the next row', () => {
    const table = fighting().play('condition Orc 2 burning ongoing=3');
    const before = table.state;
    table.play('all-attack Orcs Maren');
    expect(attackers(table)).toEqual(['Orc 1 > Maren', 'Orc 2 > Maren', 'Orc 3 > Maren']);
    expect(table.hp('Orc 2')).toBe(27);
    expect(table.reloaded().state).toEqual(table.state);
    expect(active(table.play('next'))).toBe('Maren');
    expect(table.hp('Orc 2')).toBe(27);
    expect(table.play('undo\nundo').state).toEqual(before);
  });
});

describe('sharing an initiative', () => {
  test('a tie does not part a kind that was added around a hero', () => {
    const table = freeform(
      'add 2 Orc foes hp=9 init=7 together\nadd Maren party hp=9 init=7\nadd Orc foes hp=9',
    );
    expect(rowsOf(table)).toEqual([ORCS, 'Maren']);
    expect(rowsOf(table.play('start'))).toEqual([ORCS, 'Maren']);
  });

  test('in the middle of a round it moves them to the named one, and nobody goes twice', () => {
    const table = freeform(`add Maren party hp=9 init=10\nadd 3 Orc foes hp=9
      init Orc 1 20\ninit Orc 2 5\ninit Orc 3 15\nstart\nnext\nnext\ntogether Orc 2`);
    expect(rowsOf(table)).toEqual(['Maren', 'Orc 2, Orc 1, Orc 3']);
    expect(active(table.play('next'))).toBe('Orc 2');
    expect(table.play('next').state.fight.round).toBe(2);
  });

  test('a typed total is for all of them until they are set apart', () => {
    const table = freeform(
      'add Maren party hp=9 init=10\nadd 3 Orc foes hp=9 init=3 together\nstart\ninit Orc 2 15',
    );
    expect(rowsOf(table).map((row) => row.split(', ').length)).toEqual([3, 1]);
    table.play('apart Orcs\ninit Orc 3 1');
    expect([totalOf(table, 'Orc 1'), totalOf(table, 'Orc 3')]).toEqual([15, 1]);
  });

  test('it lasts through a pause, and not into the next fight', () => {
    const table = freeform(
      'add Maren party hp=9\nadd 2 Orc foes hp=9 together\nstart\npause\nunpause\nadd Orc foes hp=9',
    );
    expect(rowsOf(table)).toContain(ORCS);
    expect(table.play('end\nnew').state.fight.sharing).toBeUndefined();
  });

  test('Detailed Scale’s natural 10 puts all of them first', () => {
    const table = tableOf(
      'detailed-scale',
      'add Maren party hp=9 init=30\nadd 3 Orc foes hp=9 together\nstart dice 10',
    );
    expect(rowsOf(table)).toEqual([ORCS, 'Maren']);
  });

  test('a hero shares none', () => {
    expect(freeform('add Maren party hp=9').refusal('together Maren')).toBe(
      'Maren is a hero, and shares no initiative.',
    );
  });

  test('neighbours with equal totals fold without it, and their row moves as one', () => {
    const table = freeform('add Maren party hp=9 init=10\nadd 3 Orc foes hp=9 init=3\nstart');
    const [creature, other] = ['Orc 2', 'Maren'].map((name) => idOf(table, name));
    table.send({ type: 'reorder', creature, place: 'before', other, row: true });
    expect(rowsOf(table)).toEqual([ORCS, 'Maren']);
  });
});

describe('all of them attack', () => {
  const BAND =
    'add Maren party hp=50 init=2\nadd Tobbin party hp=50 init=1\nadd 3 Orc foes hp=9 damage=4 init=9';

  test('several targets spread them, and typed dice go to each in turn', () => {
    const table = freeform(`${BAND}\nstart\nall-attack Orcs Maren Tobbin dice 15 2 15`);
    expect(attackers(table)).toEqual(['Orc 1 > Maren', 'Orc 2 > Tobbin', 'Orc 3 > Maren']);
    expect([table.hp('Maren'), table.hp('Tobbin')]).toEqual([42, 50]);
  });

  test('the last member is not offered a second attack', () => {
    expect(nextOffered(freeform(`${BAND}\nstart\nall-attack Orcs Maren`).game).type).toBe('next');
  });

  test('the offer’s wording and the forecast know of that attack too', () => {
    const table = freeform(`${BAND}\nstart\nall-attack Orcs Maren`);
    const { system, state } = table.game;
    expect(nextOffered({ system, state, steps: stepsOfTurn(table.game) }).type).toBe('next');
    expect(commandsOfTurn(table.game)).toMatchObject([{ action: 'attack', actor: idOf(table, 'Orc 3') }]);
  });

  test('a last member that had nobody in reach is offered its move', () => {
    const table = freeform(`field 12x12\n${BAND}\nplace Maren 1,1\nplace Tobbin 1,3
      place "Orc 1" 2,1\nplace "Orc 2" 2,2\nplace "Orc 3" 6,6\nstart\nall-attack Orcs`);
    expect(nextOffered(table.game)).toMatchObject({ action: 'move', actor: idOf(table, 'Orc 3') });
  });

  test('the others still attack where an amendment removes the one that was named', () => {
    const table = freeform(`${BAND}\nstart\nnote Soon\nall-attack Orcs Maren dice 15 15 2\nnext`);
    table.amend('note Soon', 'remove "Orc 1"');
    expect({ hp: table.hp('Maren'), active: active(table) }).toEqual({ hp: 46, active: 'Maren' });
  });

  test('a hidden row’s attack is marked as hidden, and what replaces it stays so', () => {
    const table = freeform(`${BAND}\nhide foes\nstart\nall-attack Orcs Maren`);
    expect(audienceMarkOf(new Chronicle(table.game), table.lastStep)).toBe('hidden');
    table.amend('all-attack Orcs Maren', 'damage Maren 7');
    expect(table.playersLog.join()).not.toContain('takes');
  });

  test('a reaction to one blow comes before the next member’s turn', () => {
    const table = freeform(
      `${BAND}\nability Maren Thorns trigger=damaged timing=automatic effect="1 damage"\nstart`,
    );
    table.play('all-attack Orcs Maren dice 15 2 15');
    const harm = table.lastStep.facts.flatMap((fact) => (fact.type === 'hpChanged' ? fact.creature : []));
    expect(harm).toEqual(['Maren', 'Orc 1', 'Maren', 'Orc 3'].map((name) => idOf(table, name)));
  });

  test('“with” names one of their own attacks', () => {
    const table = freeform(`${BAND}\nability foes Bite attack=+2 hit="7 damage"\nstart`);
    expect(table.play('all-attack Orcs Maren with Bite dice 15 2 15').hp('Maren')).toBe(36);
  });

  test('each takes the nearest in reach, and one with nobody there is named', () => {
    const table = freeform(`field 12x12\n${BAND}\nplace Maren 1,1\nplace Tobbin 5,5
      place "Orc 1" 5,6\nplace "Orc 2" 10,10\nplace "Orc 3" 2,2\nstart\nall-attack Orcs`);
    expect(attackers(table)).toEqual(['Orc 1 > Tobbin', 'Orc 3 > Maren']);
    expect(table.logEntries.at(-1)).toMatchObject({
      text: 'Orc 2 cannot attack',
      aside: 'No enemy is in reach',
    });
  });

  test('a stunned one is named with the rule, unless the DM overrules', () => {
    const table = craftsmen(
      'add Maren party hp=90 init=2\nadd 3 Orc foes hp=9 init=9\nstart\ncondition Orc 2 stunned',
    );
    expect(attackers(table.play('all-attack Orcs Maren'))).toEqual(['Orc 1 > Maren', 'Orc 3 > Maren']);
    expect(table.logEntries.at(-1)?.aside).toBe('Orc 2 is stunned, and can take no actions');
    expect(table.state.fight.actionsLeft).toEqual(['move', 'minor']);
    expect(attackers(table.play('undo\noverrule all-attack Orcs Maren'))).toHaveLength(3);
    expect(table.overruled).toEqual(['Orc 2 is stunned, and can take no actions.']);
  });

  test('it stops short of the next row when the last member sits the round out', () => {
    const table = freeform(`${BAND}\nsurprise "Orc 3"\nstart\nall-attack Orcs Maren`);
    expect(active(table)).toBe('Orc 2');
    expect(table.logEntries.at(-1)).toMatchObject({ text: 'Orc 3 cannot attack', aside: 'Surprised' });
  });

  test('the others follow one that was given the turn out of order', () => {
    const table = freeform(
      `${BAND}\ninit Maren 20\ninit Tobbin 19\nstart\nnext Orc 2\nall-attack Orcs Maren`,
    );
    expect(attackers(table)).toEqual(['Orc 2 > Maren', 'Orc 1 > Maren', 'Orc 3 > Maren']);
    expect(active(table.play('next'))).toBe('Tobbin');
  });

  test('Soterion’s second attacks are made together too, on their own count', () => {
    const table = tableOf(
      'soterion',
      'add Maren party hp=200 init=2\nadd 3 Orc foes hp=9 second=3 init=9\nstart',
    );
    table.play('all-attack Orcs Maren\nnext');
    expect(table.state.fight.beat).toBe('Second Attack');
    expect(attackers(table.play('all-attack Orcs Maren'))).toHaveLength(3);
    expect(active(table.play('next'))).toBe('Maren');
  });

  test('out of their turn it is an objection', () => {
    const table = freeform(`${BAND}\ninit Maren 20\nstart`);
    expect(table.objection('all-attack Orcs Maren')).toBe('It is Maren’s turn, not that of the Orcs.');
    expect(active(table.play('overrule all-attack Orcs Maren'))).toBe('Maren');
    expect(attackers(table)).toHaveLength(3);
  });

  test('players hear nothing of a hidden member’s attack', () => {
    const table = freeform(`${BAND}\nhide "Orc 1"\nstart\nall-attack Orcs Maren dice 15 15 2`);
    expect(table.playersLog.slice(-5)).toEqual([
      'Orc 1: Attack on Maren',
      'Hit on Maren',
      'Maren takes 4',
      'Orc 2: Attack on Maren',
      'Miss on Maren',
    ]);
    expect(table.playersLog.filter((line) => line.includes('takes'))).toHaveLength(1);
  });

  test('an amendment keeps each die, whichever member it fells', () => {
    for (const fallen of ['Orc 1', 'Orc 3']) {
      const table = freeform(`${BAND}\ninit Tobbin 20\nstart\ndamage "${fallen}" 1\nnext
        all-attack Orcs Maren dice 15 2 15\nnext\ndamage Tobbin 1`);
      table.amend(`damage "${fallen}" 1`, `damage "${fallen}" 9`);
      expect({ hp: table.hp('Maren'), active: active(table) }).toEqual({ hp: 46, active: 'Maren' });
    }
  });
});
