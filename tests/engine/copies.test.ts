import { expect, it } from 'vitest';
import { copyOfCreature } from '#shared/model/copies';
import { creatureSchema, type Creature } from '#shared/model/creature';
import { INITIAL_STATE, withFight, type PlayState } from '#shared/model/state';

const filled = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, `the ${key}`]));

it('copies every key that a creature can have', () => {
  const creature = filled(Object.keys(creatureSchema.shape)) as unknown as Creature;
  expect(copyOfCreature(creature)).toStrictEqual(creature);
});

it('keeps the optional keys that a state has, and adds none', () => {
  const state = {
    ...INITIAL_STATE,
    ...filled(['encounter', 'scene', 'heldRewards', 'spoils', 'offered', 'raresParted']),
    fight: { ...INITIAL_STATE.fight, foesSeen: [] },
  } as PlayState;
  expect(withFight(state, {})).toStrictEqual(state);
  expect(withFight(INITIAL_STATE, {})).toStrictEqual(INITIAL_STATE);
});
