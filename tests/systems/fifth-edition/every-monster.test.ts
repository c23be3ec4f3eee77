import { chunk } from 'es-toolkit';
import { expect, test } from 'vitest';
import { rolledBy } from '#shared/dice/rolls';
import { seededRoller } from '#shared/dice/seeded';
import type { Command } from '#shared/rules/registered';
import { MOST_STEPS_A_TURN } from '#shared/simulation/fight';
import { systemOf } from '#shared/systems/registry';
import { candidateCommands, decideNext } from '#shared/tactics/turn';
import { tableOf } from '../../support/table';

const system = systemOf('5e');
const ROUNDS = 10;

/** Everyone has hit points enough to last. It gives the longest turn, and whether the monster used an ability. */
function fight(name: string, seed: number) {
  let { state } = tableOf('5e').play(`house edition ${seed % 2 ? 2014 : 2024}
    field 14x10
    add Brom party class=fighter level=5 hp=5000 at 2,3
    add Odile party class=cleric level=5 hp=5000 at 2,6
    add "${name}" foes hp=5000 at 8,3`);
  const { id } = state.creatures[2];
  const dice = rolledBy(seededRoller(seed));
  let done: Command[] = [];
  let acted = false;
  let longest = 0;
  for (let count = 0; (state.fight.round ?? 0) <= ROUNDS && done.length < MOST_STEPS_A_TURN; count++) {
    const played = decideNext(system, state, `f${count}`, dice, candidateCommands(system, state, done, true));
    const { command } = played!.step;
    acted ||= command.type === 'act' && command.actor === id && command.action.startsWith('ability');
    done = command.type === 'next' || command.type === 'start' ? [] : [...done, command];
    longest = Math.max(longest, done.length);
    state = played!.state;
  }
  return { acted, longest };
}

const monsters = system.content.foes!.ready;

test('the pack holds the monsters of the SRD', () => {
  expect(monsters.length).toBeGreaterThan(315);
});

test.each(chunk([...monsters], 40).map((some) => ({ from: some[0].name, some })))(
  'each built-in monster from $from on fights ten rounds, and attacks if it can',
  ({ some }) => {
    const faults = some.flatMap(({ name, abilities }, seed) => {
      const { acted, longest } = fight(name, seed);
      if (longest >= MOST_STEPS_A_TURN) return `${name} has a turn without end`;
      return !acted && abilities.some(({ test }) => test === 'attack') ? `${name} does nothing` : [];
    });
    expect(faults.join('; ')).toBe('');
  },
  60_000,
);
