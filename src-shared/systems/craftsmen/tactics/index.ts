/** How a creature fights in a forecast, and what Retcon suggests for a foe at the table. */

import { tileText } from '../../../grid/geometry';
import type { Creature } from '../../../model/creature';
import { findCreature } from '../../../model/state';
import type { Command } from '../../../rules/registered';
import type { Tactics } from '../../../rules/system/tactics';
import { CAUGHT_WITHOUT_FIELD } from '../../../tactics/aiming';
import { isFoundOut } from '../../../tactics/turn';
import type { Sheet } from '../sheet';
import { has, incapacityOf } from '../statuses';
import { betterTile } from './footwork';
import { outlookOf } from './repertoire';
import { canDoMore, quarryOf, turnOf } from './turn';
import { WEIGHTS } from './weights';

const isUnseen = (creature: Creature): boolean => creature.hidden || has(creature, 'stealthed');

function* thenComeOut(turn: Iterable<Command>, { id }: Creature): Iterable<Command> {
  yield* turn;
  yield { type: 'clear', targets: [id], name: 'stealthed' };
}

export const TACTICS: Tactics<Sheet> = {
  choices(state, actor, _done, system) {
    const turn =
      canDoMore(system, state, actor) && !incapacityOf(actor) ? turnOf(outlookOf(system, state, actor)) : [];
    return has(actor, 'stealthed') && isFoundOut(state, actor, isUnseen) ? thenComeOut(turn, actor) : turn;
  },

  weights: WEIGHTS,

  answer(state, { key, choices }, system) {
    const [asked, id = null] = key.split(' ');
    const mover = asked === 'tile' && findCreature(state, id);
    if (!mover) return undefined;
    const outlook = outlookOf(system, state, mover);
    const [target] = outlook.targets;
    const offered = choices.flatMap(({ tile }) => tile ?? []);
    const tile = target && betterTile(outlook, quarryOf(outlook, target), () => offered);
    return tile && tileText(tile);
  },

  ignores: [
    'Nobody saves an ability for a later fight: dailies are spent.',
    'The dying are left alone unless they bar the only way, though an area can catch them.',
    'Nobody climbs, leaps, hides again, searches, shoves, throws an object or uses the scenery.',
    'Nobody keeps out of a zone, or aims a push at a drop. A fall hurts only by the campaign’s table.',
    'Cover and concealment count for nothing, and a thrown weapon is never used up.',
    'An ability’s notes do nothing, and a free at-will is used only for its modifiers.',
    `Without a field everyone is in reach, nobody flanks or provokes, and an area catches ${CAUGHT_WITHOUT_FIELD}.`,
  ],
};
