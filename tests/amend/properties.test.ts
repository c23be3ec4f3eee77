import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyAmendment,
  previewAmendment,
  remarksOn,
  type Amendment,
  type Edit,
} from '#shared/amend/amendment';
import { inputsFor } from '#shared/amend/inputs';
import { regrouped } from '#shared/amend/intent';
import { firstOf, recorded, rolledBy, sameKey } from '#shared/dice/rolls';
import { decide } from '#shared/engine/decide';
import type { Game } from '#shared/engine/game';
import { PLAY_FOLD } from '#shared/engine/step';
import { noAnswers } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { stamped } from '#shared/rules/rounds/fight';
import { SYSTEMS } from '#shared/systems/registry';
import { evenings, playEvening, RUNS } from '../support/random-play';
import { seededRoller } from '../support/seeded';

const EDITS_AN_EVENING = 6;

/** Edits that change who stands, who goes when, and how the dice fell. */
function randomEdit(game: Game, seed: number): Edit {
  const roll = seededRoller(seed);
  const index = Math.max(1, game.steps.length - roll(Math.min(60, game.steps.length)));
  const ids = game.stateAfter(index).creatures.map(({ id }) => id);
  const [someone, other] = [ids[roll(ids.length) - 1], ids[roll(ids.length) - 1]];
  const { command, rolls } = game.steps[index];
  const insert = (inserted: Command): Edit => ({ kind: 'insert', index, command: inserted });
  const dice = recorded(rolls.map((die) => ({ ...die, face: roll(die.sides) })));
  if (rolls.length > 0) return { kind: 'change', index, command, replacing: { dice, answers: noAnswers } };
  const edits: Edit[] = [
    { kind: 'remove', index },
    { kind: 'change', index, command: { type: 'damage', targets: [someone], amount: '2d6' } },
    insert({ type: 'damage', targets: [someone], amount: String(roll(30)) }),
    insert({ type: 'heal', targets: [someone], amount: '15' }),
    insert({ type: 'reorder', creature: someone, place: 'before', other }),
  ];
  return edits[roll(edits.length) - 1];
}

describe.each(SYSTEMS)('amending any evening of $id', (system) => {
  const cases = fc.sample(evenings, RUNS).flatMap((evening) => {
    const { table } = playEvening(system.id, evening);
    return Array.from({ length: EDITS_AN_EVENING }, (_, nth) => evening.seed + nth).flatMap((seed) => {
      if (table.game.steps.length < 2) return [];
      const edit = randomEdit(table.game, seed);
      const amendment = previewAmendment(table.game, edit, { unattended: rolledBy(seededRoller(seed)) });
      return amendment.kind === 'amendment' ? [{ table, game: table.game, edit, amendment }] : [];
    });
  });
  const isSmooth = (amendment: Amendment) =>
    remarksOn(amendment).length === 0 && !amendment.rows.some(({ moved }) => moved);

  test('an amendment that changes nothing changes nothing, and asks nothing', () => {
    for (const {
      game,
      edit: { index },
    } of cases) {
      const same = previewAmendment(game, {
        kind: 'change',
        index,
        command: game.steps[index].command,
      }) as Amendment;
      const faces = (rolls: readonly object[]) => rolls.map((die) => JSON.stringify(die)).sort();
      const { id, facts, rolls } = game.steps[index];
      expect(
        same.rows.map(({ amended }) => [amended?.id, amended?.facts, faces(amended?.rolls ?? [])]),
      ).toEqual([[id, facts, faces(rolls)]]);
      expect([same.amended, remarksOn(same), same.rest]).toEqual([
        game.state,
        [],
        game.steps.length - index - 1,
      ]);
    }
  });

  test('amending equals having played it that way with the same dice', () => {
    for (const { game, edit, amendment } of cases) {
      let state = game.stateAfter(edit.index);
      for (const { played, amended } of amendment.rows) {
        if (!amended) continue;
        // Where no call was made, the later commands and dice are taken from the first version and not from the amendment.
        const source = (isSmooth(amendment) && amended !== amendment.rows[0].amended && played) || amended;
        const given = regrouped(system, state, source.command);
        const command = stamped({ ...given, answers: amended.command.answers }, state);
        const decision = decide(
          system,
          state,
          source.id,
          command,
          firstOf(recorded(source.rolls), recorded(amended.rolls)),
          noAnswers,
        );
        if (decision.kind !== 'step') throw new Error(`Step ${source.id} cannot be played that way.`);
        state = decision.state;
      }
      const rest = game.steps.slice(game.steps.length - amendment.rest);
      expect(amendment.amended).toEqual(rest.reduce(PLAY_FOLD.apply, state));
    }
  });

  test('no kept die ever changes', () => {
    for (const { edit, amendment } of cases) {
      for (const { played, amended } of amendment.rows.slice(
        edit.kind === 'change' && edit.replacing ? 1 : 0,
      )) {
        if (played && amended)
          expect(played.rolls.map((die) => amended.rolls.find((other) => sameKey(die, other)))).toEqual(
            played.rolls,
          );
      }
    }
  });

  test('nothing is dropped silently', () => {
    for (const { game, edit, amendment } of cases) {
      const ids = amendment.rows.flatMap(({ played }) => played?.id ?? []);
      expect(ids.sort()).toEqual(
        game.steps
          .slice(edit.index, game.steps.length - amendment.rest)
          .map(({ id }) => id)
          .sort(),
      );
      const skipped = remarksOn(amendment).filter((remark) => remark.startsWith('Skipped'));
      expect(skipped).toHaveLength(amendment.rows.filter(({ amended }) => !amended).length);
    }
  });

  test('applying is one record, and undoing it restores the tail exactly', () => {
    for (const { table, game, amendment } of cases) {
      const copy = table.reloaded();
      applyAmendment(copy.game, amendment);
      expect([copy.records.length, copy.state]).toEqual([table.records.length + 1, amendment.amended]);
      expect(new Set(copy.game.steps.map(({ id }) => id)).size).toBe(copy.game.steps.length);
      copy.game.undo();
      expect([copy.game.steps.slice(amendment.keep), copy.state]).toEqual([
        game.steps.slice(amendment.keep),
        game.state,
      ]);
    }
  });

  test('an input that is given its own text leaves the step as it was', () => {
    for (const {
      game,
      edit: { index },
    } of cases) {
      const { id, command, rolls, facts } = game.steps[index];
      const state = game.stateAfter(index);
      for (const input of inputsFor(system, state, command)) {
        const decision = decide(system, state, id, input.with(input.text), recorded(rolls));
        expect(decision.kind === 'step' && decision.step.facts).toEqual(facts);
      }
    }
  });

  test('these amendments go deep enough to mean something', () => {
    const rows = cases.flatMap(({ amendment }) => amendment.rows);
    const conflicts = (kind: string) =>
      rows.filter((row) => row.conflicts.some((conflict) => conflict.kind === kind)).length;
    const reached = {
      amendments: [cases.length, 150],
      'with no call': [cases.filter(({ amendment }) => isSmooth(amendment)).length, 60],
      'illegal steps': [conflicts('illegal'), 10],
      'new turns': [conflicts('turn'), 5],
      'moved steps': [rows.filter(({ moved }) => moved).length, 3],
      'kept dice': [rows.filter(({ played, amended }) => played?.rolls.length && amended).length, 100],
    };
    expect(Object.entries(reached).filter(([, [count, least]]) => count < least)).toEqual([]);
  });
});
