import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAmendment, previewAmendment, type Edit } from '#shared/amend/amendment';
import type { DiceSource } from '#shared/dice/die';
import { firstOf, recorded } from '#shared/dice/rolls';
import { decide } from '#shared/engine/decide';
import type { Game } from '#shared/engine/game';
import { opensFight, type Step } from '#shared/engine/step';
import { parseLine, type Play } from '#shared/language/parse';
import { stageOf, type PlayState } from '#shared/model/state';
import { usualAnswers } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { sameTurn, stamped, turnStampOf } from '#shared/rules/rounds/fight';
import { SYSTEMS } from '#shared/systems/registry';
import { attempt } from '#shared/util/refusal';
import { CAMPAIGN_MOVES, foe, hero, type Move } from '../support/campaign-moves';
import { flavourOf } from '../support/flavours';
import { prepared } from '../support/prepared';
import { Chooser, randomLine } from '../support/random-play';
import { SEED, USUAL_SEED } from '../support/seed';
import { seededRoller } from '../support/seeded';
import { range, throughJson } from '../support/values';

const [CAMPAIGNS, SESSIONS, EDITS] = [8, 5, 10];
const BETWEEN_FIGHTS = CAMPAIGN_MOVES.flatMap(([weight, move]) => range(1, weight).map(() => move));

interface Given {
  command: Command;
  line: string;
}

/** Such a line is read afresh. Any other keeps its creatures, whose names the amendment may have numbered otherwise. */
const SPEAKS_OF_GROUPS =
  /\b(foes|party|everyone)\b|^(salvage|divide)$|^(claim|sell|study|identify|veil|abandon) /;

/** A die that was never rolled falls the same way for the amendment and for the game that it is compared with. */
const byKey: DiceSource = (key) => ({
  ...key,
  face: 1 + ((key.purpose.length + key.nth * 7) % key.sides),
  typed: false,
});

const inFight = (c: Chooser) =>
  c.one(
    randomLine(c),
    randomLine(c),
    'next',
    `damage ${c.one(hero(c), foe(c), 'foes', 'party')} ${c.roll(12)}`,
    `heal ${hero(c)} 1d8`,
  );

/** Fights with loot and a rest after them, and a dungeon and all else in between. Each step is kept with what the DM gave for it. */
function playCampaign(system: string, seed: number) {
  const table = prepared(system).table.play(
    `add Ada party hp=40\nadd Bram party hp=40\nadd 2 Wolf foes hp=12\n${flavourOf(system).setup ?? ''}`,
  );
  const c = new Chooser(table, seededRoller(seed));
  const given = new Map<string, Given>();
  const play = (move: Move) => {
    for (const each of typeof move === 'string' ? move.split('\n') : move ? [move] : []) {
      if (
        typeof each === 'string' &&
        /^(undo|redo|rewind|amend|insert|uphold|contest|withdraw|auto)/.test(each)
      )
        continue;
      const read = attempt(() =>
        typeof each === 'string' ? (parseLine(each, table.game) as Play).command : each,
      );
      const refused = typeof each === 'string' ? table.attempt(each) : table.send(each);
      if (refused || read.kind !== 'value') continue;
      given.set(table.lastStep.id, { command: read.value, line: typeof each === 'string' ? each : '' });
    }
  };
  for (let left = SESSIONS; left > 0; left--) {
    play(`add ${1 + c.roll(2)} Raider foes hp=14\ngain foes Torch\ncoins foes gold=2\nstart`);
    for (let moves = 4 + c.roll(10); moves > 0; moves--) play(inFight(c));
    play(`end\nsalvage\nclaim ${hero(c)} Torch\ndivide\nnew`);
    play(c.one('overrule camp 8 hours heal=full', 'overrule camp 8 hours heal=1d6', 'overrule wait 1 hour'));
    play(table.state.exploration.visit ? undefined : 'enter');
    for (let moves = c.roll(14); moves > 0; moves--) play(c.one(...BETWEEN_FIGHTS)(c));
    if (stageOf(table.state) === 'fighting') play('end');
  }
  return { table, given };
}

function randomEdit(game: Game, given: ReadonlyMap<string, unknown>, seed: number): Edit {
  const roll = seededRoller(seed);
  const own = game.steps.flatMap(({ id }, index) => (given.has(id) ? index : []));
  const index = own[roll(Math.ceil(own.length * 0.7)) - 1];
  const { command, rolls } = game.steps[index];
  const ids = game.stateAfter(index).creatures.map(({ id }) => id);
  const targets = [ids[roll(ids.length) - 1]];
  if (command.type === 'add')
    return { kind: 'change', index, command: { ...command, count: command.count + 1 } };
  if (command.type === 'damage')
    return { kind: 'change', index, command: { ...command, amount: String(roll(20)) } };
  const dice = recorded(rolls.map((die) => ({ ...die, face: roll(die.sides) })));
  if (rolls.length > 0)
    return { kind: 'change', index, command, replacing: { dice, answers: () => undefined } };
  return [
    { kind: 'remove', index },
    { kind: 'insert', index, command: { type: 'damage', targets, amount: String(roll(16)) } },
    { kind: 'insert', index, command: { type: 'coins', targets, options: { gold: '3' } } },
  ][roll(3) - 1] as Edit;
}

/**
 * Plays the edit, and then each later line as the DM typed it, with none of the amendment's code. A line that is now
 * refused is left out. Gives nothing where the turns no longer fall as they did, since lines would have to be moved.
 */
function playedThatWay(game: Game, given: ReadonlyMap<string, Given>, edit: Edit): PlayState | undefined {
  const { system, journal, steps } = game;
  let state = game.stateAfter(edit.index);
  const play = (id: string, command: Command, dice: DiceSource) => {
    const decision = decide(system, state, id, stamped(command, state), firstOf(dice, byKey), usualAnswers);
    if (decision.kind === 'step') state = decision.state;
  };
  const first = steps[edit.index];
  if (edit.kind === 'insert') play(`${game.nextId}-0`, edit.command, byKey);
  if (edit.kind === 'change') play(first.id, edit.command, edit.replacing?.dice ?? recorded(first.rolls));
  for (const { id, command, rolls } of steps.slice(edit.index + Number(edit.kind !== 'insert'))) {
    if (!sameTurn(command.turn, turnStampOf(state))) return undefined;
    const { line, command: first } = given.get(id)!;
    const reread = attempt(() => (parseLine(line, { system, journal, state }) as Play).command);
    // A newcomer that was no copy stays none, although the amendment may leave a namesake on the table.
    const isFresh = first.type === 'add' && first.like === undefined;
    const meant = SPEAKS_OF_GROUPS.test(line) && !isFresh && reread.kind === 'value' ? reread.value : first;
    const named = 'creature' in first && { creature: first.creature };
    play(id, { ...meant, ...named, answers: command.answers } as Command, recorded(rolls));
  }
  return state;
}

describe.each(SYSTEMS)('over several fights of $id, with rests, loot and a dungeon', (system) => {
  const cases = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: CAMPAIGNS }).flatMap((seed) => {
    const { table, given } = playCampaign(system.id, seed);
    return range(1, EDITS).flatMap((nth) => {
      const edit = randomEdit(table.game, given, seed + nth);
      const amendment = previewAmendment(table.game, edit, { unattended: byKey });
      const expected = amendment.kind === 'amendment' && playedThatWay(table.game, given, edit);
      return expected ? { table, edit, amendment, expected, what: `seed ${seed}, edit ${nth}` } : [];
    });
  });

  test('amended equals played that way, after a restart too', () => {
    for (const { table, amendment, expected, what } of cases) {
      const copy = table.reloaded();
      applyAmendment(copy.game, amendment);
      expect(throughJson(copy.reloaded().state), what).toEqual(throughJson(expected));
    }
  });

  test.runIf(SEED === USUAL_SEED)('these amendments reach across all of that', () => {
    const crossing = (fits: (step: Step) => boolean) =>
      cases.filter(({ amendment }) => amendment.rows.slice(1).some(({ amended }) => amended && fits(amended)))
        .length;
    const reached = {
      amendments: cases.length,
      fights: crossing(opensFight),
      rests: crossing(({ command }) => command.type === 'time'),
      loot: crossing(({ command }) => command.type === 'salvage'),
      dungeons: crossing(({ facts }) => facts.some(({ type }) => type === 'levelEntered')),
      rejoined: cases.filter(({ amendment }) => amendment.rest > 0).length,
    };
    expect(Object.entries(reached).filter(([, count]) => count < 5)).toEqual([]);
  });
});
