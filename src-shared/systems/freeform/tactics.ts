import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import type { Tactics } from '../../rules/system/tactics';
import { hasDone, moveAndAct } from '../../tactics/closing';
import { targetsOf } from '../../tactics/targets';
import { act } from '../../tactics/turn';
import type { Sheet } from './sheet';

export const TACTICS: Tactics<Sheet> = {
  choices(state, actor, done) {
    const turn = { state, actor, done };
    if (actor.life !== 'up' || actor.sheet.damage === '' || hasDone(turn, 'attack')) return [];
    return moveAndAct(turn, targetsOf(PLAIN_MOVEMENT, state, actor), {
      allowance: actor.sheet.speed,
      reach: 1,
      deeds: (target) => [act(actor, 'attack', [target])],
    });
  },
  lacks: ({ name, sheet }) =>
    sheet.damage === '' ? `${name} has no damage on its sheet, so it cannot attack by itself.` : undefined,
  ignores: [
    'Your game’s own rules: a turn is one move and one attack, and conditions do nothing.',
    'Range: on a field, every attack is made from the next tile.',
    'Spells, abilities, healing and reactions.',
    'Death: a creature at 0 HP is down, and is left alone.',
  ],
};
