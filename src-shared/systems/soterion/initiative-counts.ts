/** The initiative counts of a round, on which Second Attack and Third Attack come after a creature's turn. */

import { sortBy, uniq } from 'es-toolkit';
import type { Values } from '../../forms/values';
import { isNpc, type Creature } from '../../model/creature';
import { findCreature, inTurnOrder, stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { isOut, nextPlace } from '../../rules/rounds/turns';
import { houseValue } from '../../rules/system/house-rules';
import type { Track } from '../../rules/system/presentation';
import { formatNumber } from '../../util/text';
import { changeCombatState, combatStateOf } from './combat-state';
import { isAwake } from './health';
import { HOUSE } from './house';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { skillOf, type Skill } from './skills';

const SECOND_ATTACK_GAP = 2;

/** The beat on which each later attack is made. Facts store these, so they do not follow the skills' names. */
export const BEATS = { second: 'Second Attack', third: 'Third Attack' };

/** One of a creature's attacks, and the initiative count on which it comes. */
interface Count {
  creature: Character;
  skill: Skill;
  count: number;
}

/** An NPC who lies unstable has nothing to do, although the game does not yet count it out. */
export const sitsOut = (creature: Creature | undefined): boolean =>
  !creature || isOut(creature) || (isNpc(creature) && !isAwake(creature));

/** The skill of each attack that a creature has in a round, and how many counts after the first it comes. */
export function attacksOf(sheet: Sheet, house: Values): { skill: Skill; delay: number }[] {
  const attacks = [
    { skill: skillOf('attack'), delay: 0 },
    { skill: skillOf('second'), delay: SECOND_ATTACK_GAP },
    { skill: skillOf('third'), delay: SECOND_ATTACK_GAP + houseValue(house, HOUSE.thirdAttackGap) },
  ];
  const lacking = attacks.findIndex(({ skill, delay }) => delay > 0 && !knows(sheet, skill, house));
  return lacking < 0 ? attacks : attacks.slice(0, lacking);
}

export const countsUp = (house: Values): boolean => houseValue(house, HOUSE.countUp);

/** What is added to a count to give the next one. */
const onward = (house: Values): number => (countsUp(house) ? 1 : -1);

const countsOf = ({ fight, house }: PlayState, creature: Character): Count[] =>
  attacksOf(creature.sheet, house)
    .slice(0, isAwake(creature) ? undefined : 1)
    .map(({ skill, delay }) => ({
      creature,
      skill,
      count: (fight.initiative[creature.id] ?? 0) + delay * onward(house),
    }));

/** The second or third attack that comes before the next turn, if one does. On a shared count the turn goes first. */
export function dueAttack(state: PlayState<Sheet>): Count | undefined {
  if (state.fight.cutIn !== null) return undefined;
  const [soonest] = inTurnOrder(state)
    .filter((creature) => combatStateOf(creature).countsUsed > 0)
    .flatMap((creature) => countsOf(state, creature)[combatStateOf(creature).countsUsed] ?? [])
    .sort((a, b) => (a.count - b.count) * onward(state.house));
  const next = nextPlace(state);
  if (!soonest || next === undefined) return soonest;
  const lead = ((state.fight.initiative[next] ?? 0) - soonest.count) * onward(state.house);
  return lead > 0 ? soonest : undefined;
}

/** A creature that has just regained consciousness loses the counts that went by meanwhile. */
export function forfeitMissedCounts(ctx: StepContext<Sheet>): void {
  const { state } = ctx;
  const reached = state.fight.initiative[state.fight.called.at(-1) ?? ''] ?? 0;
  for (const fact of [...ctx.facts]) {
    const creature =
      fact.type === 'hpChanged' && fact.from <= 0 && fact.to > 0 && findCreature(state, fact.creature);
    if (!creature || combatStateOf(creature).countsUsed === 0) continue;
    const gone = countsOf(state, creature).filter(({ count }) => (reached - count) * onward(state.house) > 0);
    changeCombatState(ctx, creature, {
      countsUsed: Math.max(combatStateOf(creature).countsUsed, gone.length),
    });
  }
}

/** The skill with which a creature attacks just now. */
export function attackSkillOf({ fight }: PlayState, { id }: Creature): Skill {
  if (fight.active !== id) return skillOf('attack');
  return skillOf(fight.beat === BEATS.second ? 'second' : fight.beat === BEATS.third ? 'third' : 'attack');
}

export function track(state: PlayState<Sheet>): Track | undefined {
  if (stageOf(state) !== 'fighting') return undefined;
  const { active, beat } = state.fight;
  const all = inTurnOrder(state)
    .filter((creature) => creature.id === active || !sitsOut(creature))
    .flatMap((creature) => countsOf(state, creature));
  const isNow = ({ creature, skill }: Count): boolean =>
    creature.id === active && skill.key === attackSkillOf(state, creature).key;
  const nameOf = ({ creature, skill }: Count): string =>
    skill.key === 'attack' ? creature.name : `${creature.name}’s ${skill.name}`;
  return {
    title: 'Initiative counts',
    cells: uniq(all.map(({ count }) => count))
      .sort((a, b) => (a - b) * onward(state.house))
      .map((count) => {
        const here = all.filter((each) => each.count === count);
        const inOrder = sortBy(here, [({ skill }) => (skill.key === 'attack' ? 0 : 1)]);
        return {
          label: `${formatNumber(count)}${here.every(({ skill }) => skill.key !== 'attack') ? ' again' : ''}`,
          help: inOrder.map(nameOf).join(', '),
          creatures: inOrder.map(({ creature }) => creature.id),
          current: here.some(isNow),
        };
      }),
    ...(beat !== null && { onward: 'Next count' }),
  };
}
