/** When a creature is down or dead, and how the statuses for that are explained. */

import { compact } from 'es-toolkit';
import { hasHp, isFoe, type Creature, type Life } from '../../../model/creature';
import type { Definition } from '../../../model/definition';
import { PLAIN_STATUSES } from '../../../rules/conditions';
import type { Status } from '../../../rules/system/combat';
import { fells, isUsedUp, standingTrack, tracksOn } from '../../../rules/tracks';
import { normalized, oneOf } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import type { Combatant } from '../base/sheet';

export const isFallen = ({ life }: Creature): boolean => life === 'down' || life === 'dying';

/** Whether the game keeps a fallen creature from its turns. The kernel passes over the dead and a downed NPC in any game. */
export const sitsOut = ({ definition }: DefinedGame, creature: Creature): boolean =>
  !definition.health.downTurns && isFallen(creature);

/** Death at anything but a plain number from 0 up needs hit points that can fall that far. */
export const fallsBelowZero = ({ health }: Definition): boolean =>
  health.belowZero || !/^\d*$/.test(health.deadAt);

function lifeByHealth({ definition: { health }, formulas }: DefinedGame, creature: Combatant): Life {
  const { hp, life } = creature;
  if (health.deadAt !== '' && hp <= formulas.number(health.deadAt, creature)) return 'dead';
  if (hp > 0) return 'up';
  if (health.foesDie && isFoe(creature)) return 'dead';
  // Where only a number kills, a creature that is brought back above that number lives.
  const isAboveDeath = life === 'dead' && health.deadAt !== '' && health.tableRoll === '';
  return life === 'up' || isAboveDeath ? 'down' : life;
}

export function lifeAt(game: DefinedGame, creature: Combatant): Life {
  let life = hasHp(creature) ? lifeByHealth(game, creature) : 'up';
  for (const track of tracksOn(creature.sheet)) {
    if (!fells(track) || !isUsedUp(standingTrack(creature, track))) continue;
    if (track.limit === 'dead') return 'dead';
    if (life === 'up') life = 'down';
  }
  return life;
}

function helpsIn({ health, counters, injuries }: Definition): Record<string, string> {
  const { deadAt, foesDie, downTurns, bleeds, stoppedBy, tableRoll } = health;
  const name = health.name.toLowerCase();
  const limitedBy = (limit: Life): string[] =>
    counters.flatMap((counter) => (counter.limit === limit ? counter.name : []));
  const byTable = (life: Life): string | false =>
    tableRoll !== '' && injuries.some(({ result }) => result === life) && 'by the table at 0';
  const bleeding =
    bleeds && ` At 0 it loses ${bleeds} each round${stoppedBy && `, unless it is ${normalized(stoppedBy)}`}.`;
  const falls = [
    health.countsUp ? `Can take no more ${name}` : `Has no ${name} left`,
    ...limitedBy('down').map((counter) => `is at the limit of its ${counter}`),
  ];
  const deaths = [
    deadAt && `with ${deadAt} left`,
    foesDie && 'as a foe with nothing left',
    ...limitedBy('dead').map((counter) => `at the limit of its ${counter}`),
  ];
  const turns = downTurns ? 'A hero still gets turns; a foe does not.' : 'It gets no turns.';
  const causes = (...all: (string | false)[]): string => oneOf([...compact(all), 'by your say']);
  return {
    bloodied: health.countsUp ? `Has half its ${name} or more.` : `Is at half its ${name} or fewer.`,
    down: `${oneOf(falls)}. ${turns}${bleeding}`,
    dying: `Is dying, ${causes(byTable('dying'))}. It ${downTurns ? 'still gets' : 'gets no'} turns.${bleeding}`,
    dead: `Is dead, ${causes(...deaths, byTable('dead'))}. It gets no turns.`,
  };
}

/** The statuses that follow from harm, and the one that stops bleeding if the game has no condition of that name. */
export function healthStatusesOf(definition: Definition): Status[] {
  const helps = helpsIn(definition);
  const stopper = normalized(definition.health.stoppedBy);
  const isUnlisted =
    stopper !== '' && !definition.conditions.some(({ name }) => normalized(name) === stopper);
  return [
    ...(isUnlisted
      ? [{ name: stopper, help: 'Loses nothing while it is down. This ends as it wakes.' }]
      : []),
    ...PLAIN_STATUSES.map((status) => ({ ...status, help: helps[status.name] ?? status.help })),
  ];
}
