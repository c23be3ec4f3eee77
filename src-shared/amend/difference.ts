import { dequal } from 'dequal';
import type { Command, CommandOf, Correction } from '../play/commands';
import type { Game } from '../play/game';
import { findCreature, type Creature, type Effect, type PlayState } from '../play/state';
import { titleOf } from '../play/step';
import { folded } from '../text';
import type { Amendment } from './amendment';
import { hindsightWith } from './secrets';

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

function corrected(creature: Creature, { hp, tempHp, dead, gained, lost, tallies }: Correction): Creature {
  const counts = Object.entries(tallies).map(([key, by]): [string, number] => [
    key,
    (creature.tallies[key] ?? 0) + by,
  ]);
  return {
    ...creature,
    hp: creature.hp + hp,
    tempHp: creature.tempHp + tempHp,
    life: dead === undefined ? creature.life : dead ? 'dead' : 'up',
    effects: [...creature.effects.filter(({ name }) => !lost.includes(folded(name))), ...gained],
    tallies: { ...creature.tallies, ...Object.fromEntries(counts) },
  };
}

const isNil = ({ hp, tempHp, dead, gained, lost, tallies }: Correction): boolean =>
  hp === 0 &&
  tempHp === 0 &&
  dead === undefined &&
  gained.length + lost.length + Object.keys(tallies).length === 0;

/** The corrections that stand for changes to one step, oldest first. */
export const correctionsOf = ({ steps }: Game, index: number): CommandOf<'correct'>[] =>
  steps
    .slice(index)
    .flatMap(({ command }) =>
      command.type === 'correct' && !command.inserted && command.amended?.step === steps[index]?.id
        ? command
        : [],
    );

/**
 * The command that carries an older fight's amendment into the present. It leaves out what changed rules alone would do,
 * and what earlier corrections of the same step have done already.
 */
export function correctionFor(game: Game, amendment: Amendment): Command {
  const [{ played, amended }] = amendment.rows;
  const { amended: mark, tags } = amended?.command ?? {};
  const earlier = played ? correctionsOf(game, amendment.keep).flatMap(({ changes }) => changes) : [];
  const hindsight = hindsightWith(game, amendment.rows);
  const outcome = hindsight.table(amendment.amended);
  const isHidden = [played, amended].some(
    (step) => step && hindsight.isHiddenStep(step, () => game.stateAfter(amendment.keep)),
  );
  const changes = (amendment.today?.state ?? amendment.played).creatures.flatMap((was) => {
    const now = findCreature(game.state, was.id) && findCreature(outcome, was.id);
    return now
      ? correctionOf(earlier.filter(({ creature }) => creature === was.id).reduce(corrected, was), now)
      : [];
  });
  return {
    type: 'correct',
    title: titleOf((played ?? amended)?.facts ?? []),
    inserted: !played,
    changes: changes.filter((change) => !isNil(change)),
    ...(mark && { amended: { ...mark, how: 'corrected' } }),
    ...(tags && { tags }),
    ...(isHidden && { secret: true }),
  };
}
