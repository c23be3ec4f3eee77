import { dequal } from 'dequal';
import type { Command, Correction } from '../play/commands';
import { findCreature, type Creature, type Effect, type PlayState } from '../play/state';
import { titleOf } from '../play/step';
import { folded } from '../text';
import type { Amendment } from './amendment';

/** A creature that ends up otherwise. On one side or the other it may not be at the table at all. */
export interface Difference {
  id: string;
  was: Creature | undefined;
  now: Creature | undefined;
}

/** An effect's id and source are left out, since the same effect from another step is no difference to the DM. */
const outlineOf = (creature: Creature | undefined): unknown =>
  creature && {
    ...creature,
    effects: creature.effects.map(({ name, ongoing, duration, modifiers }) => [
      name,
      ongoing,
      duration,
      modifiers,
    ]),
  };

export function differencesBetween(was: PlayState, now: PlayState): Difference[] {
  return [...new Set([...was.creatures, ...now.creatures].map(({ id }) => id))]
    .map((id) => ({ id, was: findCreature(was, id), now: findCreature(now, id) }))
    .filter(({ was, now }) => !dequal(outlineOf(was), outlineOf(now)));
}

const lacking = (effects: readonly Effect[], from: readonly Effect[]): Effect[] =>
  effects.filter(({ name }) => !from.some((other) => folded(other.name) === folded(name)));

function correctionOf(was: Creature, now: Creature): Correction {
  const tallies = Object.keys({ ...was.tallies, ...now.tallies })
    .map((key): [string, number] => [key, (now.tallies[key] ?? 0) - (was.tallies[key] ?? 0)])
    .filter(([, by]) => by !== 0);
  return {
    creature: now.id,
    hp: now.hp - was.hp,
    tempHp: now.tempHp - was.tempHp,
    ...((was.life === 'dead') !== (now.life === 'dead') && { dead: now.life === 'dead' }),
    gained: lacking(now.effects, was.effects).filter(({ duration }) => duration.kind === 'lasting'),
    lost: lacking(was.effects, now.effects).map(({ name }) => folded(name)),
    tallies: Object.fromEntries(tallies),
  };
}

/** The command that carries an older fight's amendment into the present. What changed rules alone would do is left out. */
export function correctionFor(amendment: Amendment, present: PlayState): Command {
  const [{ played, amended }] = amendment.rows;
  const { amended: mark, tags } = amended?.command ?? {};
  const changes = differencesBetween(amendment.today?.state ?? amendment.played, amendment.amended).flatMap(
    ({ id, was, now }) => (was && now && findCreature(present, id) ? correctionOf(was, now) : []),
  );
  return {
    type: 'correct',
    title: titleOf((played ?? amended)?.facts ?? []),
    changes,
    ...(mark && { amended: { ...mark, how: 'corrected' } }),
    ...(tags && { tags }),
  };
}
