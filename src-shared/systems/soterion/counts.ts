import { uniq } from 'es-toolkit';
import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { findCreature, inTurnOrder, stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { isOut, nextPlace } from '../../rules/rounds/turns';
import { houseNumber, houseValue } from '../../rules/system/house-rules';
import type { Track } from '../../rules/system/presentation';
import { formatNumber } from '../../util/text';
import { changeCombatState, combatStateOf } from './combat-state';
import { COUNT_UP, THIRD_ATTACK_GAP } from './house';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { skillOf, type Skill } from './skills';
import { isAwake } from './wounds';

const SECOND_ATTACK_GAP = 2;

/** One of a creature's attacks, and the initiative count on which it comes. */
export interface Count {
  creature: Character;
  skill: Skill;
  count: number;
}

/** A foe who lies unstable has nothing to do, although the game does not yet count it out. */
export const sitsOut = (creature: Creature | undefined): boolean =>
  !creature || isOut(creature) || (creature.side === 'foes' && !isAwake(creature));

/** The skill of each attack that a creature has in a round, and how many counts after the first it comes. */
export function attacksOf(sheet: Sheet, house: Values): { skill: Skill; delay: number }[] {
  const attacks = [
    { skill: skillOf('attack'), delay: 0 },
    { skill: skillOf('second'), delay: SECOND_ATTACK_GAP },
    { skill: skillOf('third'), delay: SECOND_ATTACK_GAP + houseNumber(house, THIRD_ATTACK_GAP) },
  ];
  const lacking = attacks.findIndex(({ skill, delay }) => delay > 0 && !knows(sheet, skill, house));
  return lacking < 0 ? attacks : attacks.slice(0, lacking);
}

export const countsUp = (house: Values): boolean => houseValue(house, COUNT_UP) === true;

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
  return ((state.fight.initiative[next] ?? 0) - soonest.count) * onward(state.house) > 0
    ? soonest
    : undefined;
}

/** One who has just come round has missed the counts that went by meanwhile. */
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
  const later = [skillOf('second'), skillOf('third')].find(({ name }) => name === fight.beat);
  return later && fight.active === id ? later : skillOf('attack');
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
        const inOrder = here.toSorted(
          (a, b) => Number(b.skill.key === 'attack') - Number(a.skill.key === 'attack'),
        );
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
