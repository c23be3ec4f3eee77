import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordChecker } from '#shared/formats/campaign-lines';
import { isOut } from '#shared/rules/rounds/turns';
import { freeform, type Table } from '../../support/table';

const oneOf = fc.constantFrom;

const PHASES = [
  { name: 'All' },
  { name: 'Heroes', who: 'party' },
  { name: 'Enemy', who: 'foes' },
  { name: 'Talk', kind: 'pause' },
  { name: 'Look', kind: 'pause' },
  { name: 'Blood', kind: 'upkeep' },
];

const rules = fc.record({
  round: fc.record({
    order: oneOf('once', 'each round', 'alternating', 'chosen', 'free'),
    by: oneOf('creature', 'side'),
    'lowest-first': oneOf('on', 'off'),
    surprise: oneOf('round', 'turn', 'last', 'none'),
    points: oneOf('', '2'),
  }),
  phases: fc.shuffledSubarray(PHASES, { maxLength: 4 }),
  health: fc.record({ bleeds: oneOf('', '1'), 'down-turns': oneOf('on', 'off') }),
});

const someone = oneOf('Ada', 'Bram', 'Drake', '"Rat 1"', '"Rat 2"');

const move = fc.oneof(
  { weight: 12, arbitrary: oneOf('next', 'next', 'auto') },
  { weight: 3, arbitrary: someone.map((name) => `next ${name}`) },
  { weight: 3, arbitrary: rules },
  fc
    .tuple(oneOf('damage # 40', 'heal # 40', 'set # state=dead', 'remove #', 'set # side=allies'), someone)
    .map(([line, name]) => line.replace('#', name)),
  oneOf('add Rat foes hp=40', 'add Imp foes hp=40', 'together "Rat 1"', 'undo'),
);

const CAST = `add Ada party hp=40 damage=1\nadd 2 Rat foes hp=40 damage=1\nadd Bram party hp=40 damage=1
  add Drake foes hp=40 damage=1\nadd Cave foes lair`;

/** Checks each round that the steps from `from` on went through. Only the surprised and newcomers may miss a turn. */
function checkRounds({ game }: Table, from: number) {
  let turns: string[] = [];
  let owed: string[] = [];
  for (const [at, { facts }] of game.steps.entries()) {
    if (at < from) continue;
    const { creatures, fight } = game.stateAfter(at + 1);
    const able = creatures.filter((each) => !isOut(each) && each.life === 'up').map(({ id }) => id);
    owed = owed.filter((id) => able.includes(id));
    for (const fact of facts) {
      if (fact.type === 'turnBegan') {
        expect(turns).not.toContain(fact.creature);
        turns.push(fact.creature);
      }
      if (fact.type !== 'roundBegan') continue;
      expect(owed.filter((id) => !turns.includes(id))).toEqual([]);
      turns = [];
      owed = able.filter((id) => fact.round > 1 || !fight.surprised.includes(id));
    }
  }
}

test('under any round, however it changes, each creature on its feet has one turn a round, and a reload agrees', () => {
  const property = fc.property(rules, fc.array(move, { minLength: 30, maxLength: 50 }), (first, moves) => {
    const table = freeform(CAST);
    table.send({ type: 'define', changes: first });
    table.attempt('surprise Bram Drake');
    const from = table.game.steps.length;
    table.play('start');
    for (const each of moves) {
      if (typeof each !== 'string') table.send({ type: 'define', changes: each });
      // In any other order, naming a creature is the DM's own way to give it a second turn.
      else if (each.startsWith('next ') && !table.game.system.round.giveTurn) table.attempt('next');
      else if (each === 'next' && table.report.stage === 'fighting') table.play(each);
      else if (each !== 'undo' || table.game.steps.length > from + 1) table.attempt(each);
    }
    checkRounds(table, from);
    expect(table.reloaded().state).toEqual(table.state);
    const checker = new RecordChecker(freeform().game.system);
    for (const [seq, record] of table.records.entries()) checker.check(record, seq);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
}, 60_000);
