import { refuse } from '../../refusal';
import { namesOf } from '../../text';
import type { CommandOf } from '../commands';
import { moveOn } from '../exploration/encounters';
import { strikeCamp } from '../exploration/visits';
import { prepareFight } from '../fight';
import { setHp, setTempHp } from '../health';
import { kindOf } from '../names';
import type { Ruling } from '../ruling';
import { findCreature, roundName, stageOf, type Creature, type PlayState } from '../state';
import { restoreTimeLeft } from '../timed-effects';
import type { Paused } from './facts';
import { reorderHeroes } from './rejoining';

const MOST_PAUSED = 8;

const foesIn = ({ creatures }: Pick<PlayState, 'creatures'>): Creature[] =>
  creatures.filter(({ side }) => side === 'foes');

/** A fight, or one that is being set up, a scene, or the party's place in a dungeon. */
export const isWorthKeeping = (state: PlayState): boolean =>
  stageOf(state) === 'fighting' ||
  (stageOf(state) === 'setup' && foesIn(state).length > 0) ||
  Boolean(state.scene ?? state.exploration.visit);

function tableName(state: PlayState): string {
  const [mightiest] = foesIn(state).sort((a, b) => b.maxHp - a.maxHp);
  const against = mightiest && `Against ${kindOf(mightiest.name)}`;
  return (
    state.scene?.title ??
    state.encounter?.name ??
    against ??
    state.exploration.visit?.dungeon.name ??
    `Fight ${state.fight.number}`
  );
}

/** Such as "Round 3, Maren to act". */
export function standingOf({ fight, creatures, scene, visit }: Paused): string {
  const active = creatures.find(({ id }) => id === fight.active);
  if (fight.round !== null) return `${roundName(fight.round)}${active ? `, ${active.name} to act` : ''}`;
  if (scene) return 'A scene';
  return visit && foesIn({ creatures }).length === 0 ? `Exploring ${visit.level.name}` : 'Not started';
}

function setAside(ruling: Ruling): void {
  if ((ruling.state.paused?.length ?? 0) >= MOST_PAUSED)
    refuse(`At most ${MOST_PAUSED} fights can be paused. Resume one and end it first.`);
  const name = tableName(ruling.state);
  const wasFighting = stageOf(ruling.state) === 'fighting';
  ruling.tell({ text: `“${name}” is paused`, about: [] });
  ruling.emit({ type: 'tablePaused', id: ruling.ids.forPausedTable(), name });
  for (const hero of wasFighting ? ruling.state.creatures : []) {
    ruling.setPosture(hero, undefined);
    for (const { id, duration, zone, bond } of hero.effects) {
      if (duration.kind !== 'lasting' || zone || bond)
        ruling.emit({ type: 'effectEnded', creature: hero.id, effect: id });
    }
  }
  prepareFight(ruling);
}

/** Leaves the heroes alone at the table. Whatever was going on there is paused. */
export function clearTable(ruling: Ruling): void {
  moveOn(ruling);
  if (isWorthKeeping(ruling.state)) setAside(ruling);
  else strikeCamp(ruling);
}

export function pause(ruling: Ruling): void {
  if (!isWorthKeeping(ruling.state)) refuse('There is no fight to pause.');
  ruling.name(`Pause “${tableName(ruling.state)}”`);
  ruling.emit({ type: 'secret' });
  clearTable(ruling);
}

/** Whether heroes whose health has changed since go back to how they were. */
function goesBack(ruling: Ruling, veterans: readonly Creature[]): boolean {
  const pairs = veterans.map((then) => [then, ruling.creature(then.id)] as const);
  const changed = pairs.filter(([then, now]) => then.hp !== now.hp || then.life !== now.life);
  if (changed.length === 0) return true;
  const answer = ruling.ask({
    key: 'wounds',
    label: `How ${changed.length > 1 ? 'do' : 'does'} ${namesOf(changed.map(([, now]) => now))} come back to it?`,
    detail: changed.map(([then, now]) => `${now.name} had ${then.hp} HP, and has ${now.hp}.`).join(' '),
    choices: [
      { value: 'then', label: 'As when it was paused' },
      { value: 'now', label: 'With today’s wounds' },
    ],
  });
  return answer === 'then';
}

const lacks = ({ effects }: Creature, id: string): boolean => !effects.some((each) => each.id === id);

function returningEffects(ruling: Ruling, then: Creature, wholly: boolean): string[] {
  const now = ruling.creature(then.id);
  return then.effects
    .filter(({ course, duration, bond }) => (wholly ? !course : duration.kind !== 'lasting' || bond))
    .flatMap(({ id }) => (lacks(now, id) ? id : []));
}

/** Gear, coins, levels and afflictions stay as they are now. */
function restore(ruling: Ruling, then: Creature, wholly: boolean): void {
  const now = ruling.creature(then.id);
  const creature = now.id;
  ruling.setPosture(now, then.posture);
  if (!wholly) return;
  restoreTimeLeft(ruling, then);
  for (const { id, course } of now.effects)
    if (!course && lacks(then, id)) ruling.emit({ type: 'effectEnded', creature, effect: id });
  for (const key of Object.keys({ ...then.tallies, ...now.tallies }))
    ruling.setTally(now, key, then.tallies[key] ?? 0);
  setHp(ruling, now, Math.min(then.hp, now.maxHp), null);
  setTempHp(ruling, now, then.tempHp);
  if (then.life !== now.life) ruling.emit({ type: 'lifeChanged', creature, from: now.life, to: then.life });
}

export function resume(ruling: Ruling, command: CommandOf<'resume'>): void {
  const table =
    ruling.state.paused?.find(({ id }) => id === command.paused) ?? refuse('No such fight is paused.');
  const { id, name, fight } = table;
  ruling.name(`Resume “${name}”`);
  ruling.emit({ type: 'secret' });
  const veterans = table.creatures.filter(({ side }) => side === 'party');
  const present = veterans.filter((then) => findCreature(ruling.state, then.id));
  const isFighting = fight.round !== null;
  const wholly = isFighting && goesBack(ruling, present);
  clearTable(ruling);
  const effects = isFighting ? present.flatMap((then) => returningEffects(ruling, then, wholly)) : [];
  ruling.emit({ type: 'tableResumed', id, round: fight.round, active: fight.active, effects });
  ruling.tell({ text: `“${name}” goes on`, about: [] });

  for (const then of isFighting ? present : []) restore(ruling, then, wholly);
  reorderHeroes(ruling, table);
}
