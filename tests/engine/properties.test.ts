import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evolve } from '#shared/engine/evolve';
import { stepSchema } from '#shared/engine/step';
import { recordSchema } from '#shared/log/records';
import { INITIAL_STATE } from '#shared/model/state';
import { SYSTEMS } from '#shared/systems/registry';
import { seenTable } from '#shared/views/view';
import { flavourOf } from '../support/flavours';
import { evenings, playEvening, RUNS, type PlayedEvening } from '../support/random-play';
import { SEED, USUAL_SEED } from '../support/seed';
import { tableOf, type Table } from '../support/table';
import { throughJson } from '../support/values';

interface Round {
  /** Who was at the table, on their feet and not surprised, from its start to its end. */
  owed: string[];
  turns: string[];
  /** The turns that the DM handed out by name. */
  gifts: string[];
  complete: boolean;
}

function roundsOf({ game }: Table) {
  const rounds: Round[] = [];
  let round: Round | undefined;
  let state = INITIAL_STATE;
  for (const fact of game.steps.flatMap(({ facts }) => facts)) {
    state = evolve(state, fact);
    const { creatures, fight } = state;
    const able = creatures
      .filter(({ id, life }) => life === 'up' && !(fight.round === 0 && fight.surprised.includes(id)))
      .map(({ id }) => id);
    if (fact.type === 'fightPrepared') round = undefined;
    if (fact.type === 'roundBegan') {
      if (round) round.complete = true;
      rounds.push((round = { owed: able, turns: [], gifts: [], complete: false }));
    }
    if (!round) continue;
    round.owed = round.owed.filter((id) => able.includes(id));
    if (fact.type === 'turnBegan') round.turns.push(fact.creature);
    if (fact.type === 'cutInNamed' && round.turns.includes(fact.creature)) round.gifts.push(fact.creature);
  }
  return rounds;
}

describe.each(SYSTEMS)('any evening of $id', (system) => {
  const always = (holds: (played: PlayedEvening) => void) =>
    fc.assert(
      fc.property(evenings, (evening) => void holds(playEvening(system.id, evening))),
      RUNS,
    );

  test('the live state equals the reloaded state, with the same undo and redo', () => {
    const standing = ({ state, game }: Table) => [state, game.undoTitle, game.redoTitle];
    always(({ table }) => expect(standing(table.reloaded())).toStrictEqual(standing(table)));
  });

  test('each undo and redo lands on the very state that stood there before', () => {
    always(({ first, trail }) => {
      const states = [first];
      let at = 0;
      for (const { line, state } of trail) {
        if (line === 'redo') expect(state).toEqual(states[++at]);
        else if (line !== 'undo') states.splice(++at, Infinity, state);
        else if (at > 0) expect(state).toEqual(states[--at]);
        // This undo reaches back into the set-up, whose states are not in the trail.
        else states.unshift(state);
      }
    });
  });

  test('undoing everything returns to the first state, and redoing it all to the last', () => {
    always(({ table }) => {
      const copy = table.reloaded();
      let undos = 0;
      while (!copy.attempt('undo')) undos++;
      expect(copy.state).toEqual(tableOf(system.id).state);
      expect(copy.play('redo\n'.repeat(undos)).state).toEqual(table.state);
    });
  });

  test('a lair never stands on the field', () => {
    always(({ trail }) => {
      const lairs = trail.flatMap(({ state }) => state.creatures.filter(({ tokenless }) => tokenless));
      expect(lairs.filter(({ at }) => at)).toEqual([]);
    });
  });

  test('every record passes its schema with no key lost, and every sheet its own', () => {
    const schema = recordSchema(stepSchema);
    always(({ table: { records, state } }) => {
      const sheets = state.creatures.map(({ sheet }) => sheet);
      expect(throughJson(records).map((record) => schema.parse(record))).toEqual(records);
      expect(sheets.map((sheet) => system.sheet.schema.parse(sheet))).toEqual(sheets);
    });
  });

  test('nobody on their feet is skipped, and nobody acts twice in a round unless the DM says so', () => {
    always(({ table }) => {
      for (const { owed, turns, gifts, complete } of roundsOf(table)) {
        const repeats = turns.filter((id, at) => turns.indexOf(id) < at);
        const skipped = complete ? owed.filter((id) => !turns.includes(id)) : [];
        expect({ repeats, skipped }).toEqual({ repeats: gifts, skipped: [] });
      }
    });
  });

  test('the players’ view is the same as if the hidden creatures had left the table', () => {
    always(({ table: { state } }) => {
      const creatures = state.creatures.filter(({ hidden }) => !hidden);
      expect(seenTable(system, state)).toEqual(seenTable(system, { ...state, creatures }));
    });
  });

  test.runIf(SEED === USUAL_SEED)('these evenings go deep enough to mean something', () => {
    const played = fc.sample(evenings, RUNS).map((evening) => playEvening(system.id, evening));
    const tables = played.map(({ table }) => table);
    const lines = played.flatMap(({ trail }) => trail.map(({ line }) => line));
    const facts = tables.flatMap(({ game }) => game.steps.flatMap((step) => step.facts));
    const accepted = (word: string) => lines.filter((line) => line.startsWith(word)).length;
    const reached = {
      'whole rounds': [tables.flatMap(roundsOf).filter(({ complete }) => complete).length, 60],
      'creatures dropped': [
        facts.filter((fact) => fact.type === 'lifeChanged' && fact.from === 'up').length,
        50,
      ],
      'creatures revived': [
        facts.filter((fact) => fact.type === 'lifeChanged' && fact.to === 'up').length,
        5,
      ],
      'effects ended': [facts.filter(({ type }) => type === 'effectEnded').length, 30],
      'later fights': [facts.filter(({ type }) => type === 'fightPrepared').length, 3],
      'endings with someone hidden': [
        tables.filter(({ state }) => state.creatures.some(({ hidden }) => hidden)).length,
        5,
      ],
      'allies, neutrals and lairs': [
        Math.min(
          ...['Mule', 'Hask', 'Cave'].map(
            (name) => lines.filter((line) => line.startsWith('add') && line.includes(name)).length,
          ),
        ),
        3,
      ],
      attacks: [accepted('attack'), 30],
      moves: [accepted('move'), 10],
      'changes to the field': [
        ['paint', 'wall', 'door', 'scenery'].map(accepted).reduce((a, b) => a + b),
        15,
      ],
      undos: [accepted('undo'), 100],
      redos: [accepted('redo'), 5],
      amendments: [accepted('amend'), 15],
    };
    const told = facts.flatMap((fact) => (fact.type === 'told' ? fact.text : []));
    const own = flavourOf(system.id).mustTell.filter(
      (wording) => told.filter((text) => wording.test(text)).length < 3,
    );
    expect([...Object.entries(reached).filter(([, [count, least]]) => count < least), ...own]).toEqual([]);
  });
});
