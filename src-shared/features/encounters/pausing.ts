import { isFoe, isWithParty, type Creature } from '../../model/creature';
import { roundName } from '../../model/fight';
import { everyoneAnywhereIn } from '../../model/focus';
import { effectsWaitingIn, type Departure, type Location } from '../../model/location';
import { kindOf } from '../../model/names';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { setHp, setTempHp } from '../../rules/health';
import { healthWords } from '../../rules/health-words';
import { counterLabel, counterOf, countersOf, setCount } from '../../rules/resources';
import { prepareFight } from '../../rules/rounds/fight';
import { restoreTimeLeft } from '../../rules/timed-effects';
import { isVital, standingTrack, tracksOn } from '../../rules/tracks';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { moveOn } from '../exploration/encounters';
import { putFieldAway } from '../exploration/visits';
import { reorderHeroes } from '../roster/rejoining';
import * as arg from '../../rules/commands/args';

const MOST_PAUSED = 8;

const foesIn = ({ creatures }: Pick<PlayState, 'creatures'>): Creature[] => creatures.filter(isFoe);

/** Whether the table holds anything to pause: a fight or its set-up, a scene, or the party's place in a dungeon. */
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

/** Describes where a paused fight stands, such as "Round 3, Maren to act". */
export function standingOf(state: PlayState, { fight, creatures, scene, visit }: Location): string {
  const active = everyoneAnywhereIn(state).find(({ id }) => id === fight.active);
  if (fight.round !== null) return `${roundName(fight.round)}${active ? `, ${active.name} to act` : ''}`;
  if (scene) return 'A scene';
  return visit && foesIn({ creatures }).length === 0 ? `Exploring ${visit.level.name}` : 'Not started';
}

function setAside(ctx: StepContext): void {
  if (ctx.state.elsewhere.length >= MOST_PAUSED)
    refuse(`At most ${MOST_PAUSED} fights can be paused. Resume one and end it first.`);
  const name = tableName(ctx.state);
  const wasFighting = stageOf(ctx.state) === 'fighting';
  ctx.tell({ text: `“${name}” is paused`, about: [] });
  ctx.emit({ type: 'tablePaused', id: ctx.ids.forPausedTable(), name });
  const paused = ctx.state.elsewhere.at(-1);
  if (paused && wasFighting) {
    for (const departure of paused.departures) {
      ctx.setCombatState(ctx.creature(departure.id), undefined);
      for (const { id } of effectsWaitingIn(paused, departure))
        ctx.emit({ type: 'effectEnded', creature: departure.id, effect: id });
    }
  }
  // A fight that has not begun leaves its number to the next, and takes another when it is resumed.
  prepareFight(ctx, ctx.state.fightCount + (wasFighting ? 1 : 0));
}

/** Leaves the heroes alone at the table. Whatever was going on there is paused. */
export function clearTable(ctx: StepContext): void {
  moveOn(ctx);
  if (isWorthKeeping(ctx.state)) setAside(ctx);
  else putFieldAway(ctx);
}

export const pause = defineCommand({
  label: 'Pausing the fight',
  args: {},
  verb: { example: 'pause', help: 'Sets this fight aside as it stands, so that another can be run.' },
  decide(ctx): void {
    if (!isWorthKeeping(ctx.state)) refuse('There is no fight to pause.');
    ctx.name(`Pause “${tableName(ctx.state)}”`);
    ctx.emit({ type: 'secret' });
    clearTable(ctx);
  },
});

/** Such as "Stress was 1, and is 4.", for each track that is part of a hero's health and has changed. */
const trackChanges = (then: Departure, now: Creature): string[] =>
  tracksOn(now.sheet).flatMap((track) => {
    const was = standingTrack(then, track).left;
    const is = standingTrack(now, track).left;
    return isVital(track) && was !== is ? `${counterLabel(track.name)} was ${was}, and is ${is}.` : [];
  });

/** Whether heroes whose health has changed since go back to how they were. */
function goesBack(ctx: StepContext, veterans: readonly Departure[]): boolean {
  const pairs = veterans.map((then) => [then, ctx.creature(then.id)] as const);
  const changed = pairs.filter(
    ([then, now]) => then.hp !== now.hp || then.life !== now.life || trackChanges(then, now).length > 0,
  );
  if (changed.length === 0) return true;
  const words = healthWords(ctx.system);
  const answer = ctx.ask({
    key: 'wounds',
    label: `How ${changed.length > 1 ? 'do' : 'does'} ${namesOf(changed.map(([, now]) => now))} come back to it?`,
    detail: changed
      .flatMap(([then, now]) => [
        `${now.name} had ${words.count({ hp: then.hp, maxHp: now.maxHp })} ${words.short}, and has ${words.count(now)}.`,
        ...trackChanges(then, now),
      ])
      .join(' '),
    choices: [
      { value: 'then', label: 'As when it was paused' },
      { value: 'now', label: 'With today’s wounds' },
    ],
  });
  return answer === 'then';
}

const lacks = ({ effects }: Pick<Creature, 'effects'>, id: string): boolean =>
  !effects.some((each) => each.id === id);

function returningEffects(ctx: StepContext, location: Location, then: Departure, wholly: boolean): string[] {
  const now = ctx.creature(then.id);
  const effects = wholly ? then.effects.filter(({ course }) => !course) : effectsWaitingIn(location, then);
  return effects.flatMap(({ id }) => (lacks(now, id) ? id : []));
}

/** Puts a hero back as she was when the fight was paused. Gear, coins, levels and afflictions stay as they are now. */
function restore(ctx: StepContext, then: Departure, wholly: boolean): void {
  const now = ctx.creature(then.id);
  const creature = now.id;
  ctx.setCombatState(now, then.combatState);
  if (!wholly) return;
  restoreTimeLeft(ctx, then);
  for (const { id, course } of now.effects)
    if (!course && lacks(then, id)) ctx.emit({ type: 'effectEnded', creature, effect: id });
  for (const key of Object.keys({ ...then.counters, ...now.counters }))
    ctx.setCounter(now, key, then.counters[key] ?? 0);
  for (const { name, left } of countersOf(now))
    setCount(ctx, creature, name, counterOf({ ...now, counts: then.counts }, name)?.left ?? left);
  // A counter may have gone since, as the tally of death saves does when its hero wakes.
  for (const { name, left } of then.counts ?? []) setCount(ctx, creature, name, left);
  setHp(ctx, now, Math.min(then.hp, now.maxHp), null);
  setTempHp(ctx, now, then.tempHp);
  if (then.life !== now.life) ctx.emit({ type: 'lifeChanged', creature, from: now.life, to: then.life });
}

/** Those who left a location and are here to go back to it. One who has changed sides since is not among them. */
const returningTo = ({ departures }: Location, state: PlayState): Departure[] =>
  departures.filter(({ id }) => {
    const now = findCreature(state, id);
    return now && isWithParty(now);
  });

export const resume = defineCommand({
  label: 'Resuming a fight',
  args: { paused: arg.choiceFrom('Fight', ({ state }) => arg.byName(state.elsewhere)) },
  decide(ctx, command): void {
    const location =
      ctx.state.elsewhere.find(({ id }) => id === command.paused) ?? refuse('No such fight is paused.');
    const { id, name, fight } = location;
    ctx.name(`Resume “${name}”`);
    ctx.emit({ type: 'secret' });
    const present = returningTo(location, ctx.state);
    const isFighting = fight.round !== null;
    const wholly = isFighting && goesBack(ctx, present);
    clearTable(ctx);
    const effects = isFighting
      ? present.flatMap((then) => returningEffects(ctx, location, then, wholly))
      : [];
    ctx.emit({
      type: 'tableResumed',
      id,
      ...(isFighting && { fight: fight.number, fightCount: ctx.state.fightCount - 1 }),
      round: fight.round,
      active: fight.active,
      effects,
    });
    ctx.tell({ text: `“${name}” goes on`, ...(isFighting && { aside: `Fight ${fight.number}` }), about: [] });

    for (const then of isFighting ? present : []) restore(ctx, then, wholly);
    reorderHeroes(ctx, location);
  },
});
