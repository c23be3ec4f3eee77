import { describe, expect, test } from 'vitest';
import { recorded, rolledBy } from '#shared/dice/rolls';
import { decide } from '#shared/engine/decide';
import { PLAY_FOLD, stepSchema, type Step } from '#shared/engine/step';
import { addCommandFor } from '#shared/features/roster/foe-sheet';
import { titleOf } from '#shared/rules/facts';
import { noAnswers } from '#shared/rules/questions';
import { simulateFight } from '#shared/simulation/fight';
import { systemOf, SYSTEMS } from '#shared/systems/registry';
import { playOffer } from '#shared/tactics/offer';
import { wordOffer } from '#shared/tactics/offer-words';
import { FIGHTERS } from '../support/fighters';
import { seededRoller } from '../support/seeded';
import { freeform, tableOf } from '../support/table';
import { range } from '../support/values';

describe.each(SYSTEMS)('the tactics of $id', (system) => {
  const fighter = FIGHTERS[system.id];
  const onField = () =>
    tableOf(
      system.id,
      `field 14x7\npaint rock 6,0 to 6,4\nadd Ada party ${fighter} at 1,1\nadd Bram party ${fighter} at 1,2
       add Orc foes ${fighter} at 12,1\nadd Imp foes ${fighter} at 12,2`,
    );

  test('a fight round a wall ends, and its commands and dice play again to the same facts', () => {
    const { state } = onField();
    const steps: Step[] = [];
    expect(simulateFight(system, state, 3, (step) => steps.push(step)).ending).not.toBe('stalemate');
    let now = state;
    for (const step of steps) {
      const again = decide(
        system,
        now,
        step.id,
        stepSchema.parse(step).command,
        recorded(step.rolls),
        noAnswers,
      );
      expect(again).toMatchObject({ kind: 'step', step });
      now = PLAY_FOLD.apply(now, step);
    }
  });

  test('an unworded step has the same dice and facts, but for its title and lines', () => {
    let { state } = onField();
    simulateFight(system, state, 5, (step) => {
      const facts = step.facts.filter(({ type }) => type !== 'told' && type !== 'named');
      const unworded = decide(
        system,
        state,
        step.id,
        step.command,
        recorded(step.rolls),
        noAnswers,
        [],
        false,
      );
      expect(unworded.kind === 'step' && unworded.step).toEqual({ ...step, facts });
      state = PLAY_FOLD.apply(state, step);
    });
  });

  test('a mirror match is roughly even', () => {
    const { state } = tableOf(system.id, `add Ada party ${fighter}\nadd Gnash foes ${fighter}`);
    const endings = range(1, 60).map((seed) => simulateFight(system, state, seed).ending);
    expect(endings).not.toContain('stalemate');
    // Three standard deviations of 60 even chances.
    expect(Math.abs(endings.filter((ending) => ending === 'won').length - 30)).toBeLessThan(12);
  });

  test('every ready foe fights to an end', () => {
    for (const foe of system.content.foes?.ready ?? []) {
      const { game } = tableOf(system.id, `add Ada party ${fighter}`);
      game.play(addCommandFor(foe), rolledBy(seededRoller(1)));
      expect(simulateFight(system, game.state, 1).ending, foe.name).not.toBe('stalemate');
    }
  });

  test('an offered turn is worded without a record, ends the turn, and is one undo and one redo', () => {
    const table = onField().play('place Orc 5,1\ninit Orc 40\nstart');
    const [before, records] = [table.state, table.records.length];
    expect(wordOffer(table.game)).toMatch(/^Move to \d+,\d+, then .*(Ada|Bram) \([\d.]+%\)/);
    expect(table.records).toHaveLength(records);
    const after = table.play('auto').state;
    expect(table.report.active).not.toBe('Orc');
    expect(table.game.undoTitle).toBe('Orc’s turn');
    expect(table.play('undo').state).toEqual(before);
    expect(table.reloaded().play('redo').state).toEqual(after);
  });
});

describe('an offered turn', () => {
  const duel = () =>
    freeform(`field 8x3\nadd Ada party hp=20 at 0,0\nadd Orc foes hp=9 attack=+2 damage=1d6 at 4,0
      init Orc 20\ninit Ada 1\nstart`);

  test('can be amended step by step, and the amendment is undone by itself', () => {
    const table = duel().play('auto dice 15,4');
    const attack = table.game.steps.findIndex(({ facts }) => titleOf(facts) === 'Orc attacks Ada') + 1;
    expect(table.hp('Ada')).toBe(16);
    expect(table.play(`amend ${attack} attack Orc Ada mod=-9`).hp('Ada')).toBe(20);
    expect(table.turn).toBe('1 Ada');
    expect(table.play('undo').hp('Ada')).toBe(16);
    expect(table.play('undo').at('Orc')).toBe('4,0');
  });

  test('is what the DM has not played by hand', () => {
    const table = duel().play('move Orc to 1,0');
    expect(wordOffer(table.game)).toBe('Attack Ada (65%)');
    expect(wordOffer(table.play('attack Orc Ada').game)).toBe('Do nothing more');
    expect(table.play('auto\nundo').turn).toBe('1 Orc');
    expect(table.at('Orc')).toBe('1,0');
  });

  test('makes the foe’s own choices by its tactics, as it was worded, and asks nobody', () => {
    const goblin = systemOf('craftsmen').content.foes!.ready!.find(({ name }) => name === 'Goblin')!;
    const table = tableOf('craftsmen', 'field 16x3\nadd Ada party hp=90 at 0,1');
    table.game.play(addCommandFor(goblin), rolledBy(seededRoller(1)));
    table.play('place Goblin 8,1\ninit Goblin 40\nstart');
    const [, tile] = /use Scuttle to reach (\d+,\d+), then .*Ada/.exec(wordOffer(table.game)) ?? [];
    const steps = playOffer(table.game, rolledBy(seededRoller(1)), noAnswers);
    expect(table.at('Goblin')).toBe(tile);
    expect(steps.map(({ facts }) => titleOf(facts))).toContain('Goblin attacks Ada');
  });

  test('says why there is none', () => {
    expect(duel().play('next').refusal('auto')).toMatch(/Ada has no damage/);
    expect(freeform().refusal('auto')).toMatch(/nobody’s turn/);
  });
});
