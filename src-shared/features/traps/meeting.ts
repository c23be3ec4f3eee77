import { sameTile, type Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import { succeeds } from '../../model/outcome';
import { findCreature } from '../../model/state';
import type { LaidTrap } from '../../model/trap';
import { wasStopped } from '../../rules/activity/attack';
import { canMoveSetOff, watchStep } from '../../rules/activity/moves';
import { enterZones } from '../../rules/activity/zones';
import type { StepContext } from '../../rules/context';
import type { ChoiceQuestion } from '../../rules/questions';
import { fieldOf, hindranceAt } from '../../rules/space';
import { formatNumber, percent } from '../../util/text';
import {
  CALLED_TOTAL,
  DUNGEON_CHECK_FIELDS,
  forecastDungeonCheck,
  tryDungeonCheck,
  type CheckOptions,
} from './dungeon-checks';
import { readTrap, TRIGGERS } from './form';
import { isArmed, isKnown, turnTrap } from './machine';
import { heroesByNearness, isWithin, springsTraps, trapsEntered } from './places';
import { seenName } from './seen-name';
import { springTrap } from './springing';

const NOTICE = 'notice';
const CALLED = 'total';
const SPRING = 'spring';
const SPARE = 'no';
/** Nobody is asked, since the creature notices it without a roll. */
const PASSIVE = 'passive';
const ASKING = 'trap ';
const ADJUSTABLE = DUNGEON_CHECK_FIELDS.filter(({ key }) => key !== CALLED_TOTAL.key);

type Approach = 'steps on' | 'is forced onto' | 'opens';

/** Once the DM has let one creature by a trap, those who follow in the same step go by too. */
function askAbout(ctx: StepContext, laid: LaidTrap, creature: Creature, approach: Approach): string {
  const { system, state } = ctx;
  const key = ASKING + laid.id;
  if (ctx.answers[key] === SPARE && approach !== 'is forced onto') return SPARE;
  const trap = readTrap(system, laid.raw);
  const asked = {
    key,
    about: creature.id,
    label: `${creature.name} ${approach} ${TRIGGERS[trap.trigger].seen}: ${trap.name}`,
  };
  const springs = { value: SPRING, label: 'It springs' };
  const spares = { value: SPARE, label: 'It does not' };
  if (approach === 'is forced onto' || creature.life !== 'up')
    return ctx.ask({ ...asked, choices: [springs, spares] });
  if (isKnown(laid))
    return ctx.ask({
      ...asked,
      detail: 'The party knows of it, and it is still armed.',
      choices:
        approach === 'opens' ? [springs, spares] : [{ ...spares, label: 'Steps clear of it' }, springs],
    });
  const { hazards } = system.combat;
  const passive = hazards.passive?.(state, creature);
  if (passive !== undefined && passive >= trap.notice) return PASSIVE;
  const { chance } = forecastDungeonCheck(system, state, creature, 'notice', trap.notice);
  const odds = `${hazards.notice.name} against ${formatNumber(trap.notice)}${chance === null ? '' : `: ${percent(chance)}`}.`;
  const rolls = [
    { value: NOTICE, label: 'Roll to notice in time' },
    { value: CALLED, label: 'Type the player’s total' },
  ];
  return ctx.ask(
    passive === undefined
      ? { ...asked, detail: odds, choices: [...rolls, springs, spares] }
      : { ...asked, detail: `A passive ${passive} misses it. ${odds}`, choices: [springs, ...rolls, spares] },
  );
}

export const isAboutTrap = ({ key }: ChoiceQuestion): boolean => key.startsWith(ASKING);

function askTotal(ctx: StepContext, laid: LaidTrap, { id, name }: Creature): CheckOptions {
  const answer = ctx.ask({
    key: `${ASKING}${laid.id} total`,
    about: id,
    label: `${name}’s ${ctx.system.combat.hazards.notice.name}, with its bonuses`,
    open: CALLED_TOTAL,
    choices: [{ value: NOTICE, label: 'Roll it instead' }],
  });
  return answer === NOTICE ? {} : DUNGEON_CHECK_FIELDS.read({ total: answer });
}

/** Carries out any answer but that it does not spring. */
function settle(ctx: StepContext, laid: LaidTrap, id: string, answer: string, from: Tile | null): void {
  const creature = ctx.creature(id);
  if (answer === PASSIVE) {
    const text = `${creature.name} notices ${seenName(ctx.system, turnTrap(ctx, laid, 'NOTICE'))} just in time`;
    return ctx.tell({ text, aside: `passive ${ctx.system.combat.hazards.notice.name}`, about: [id] });
  }
  if (answer !== SPRING) {
    const purpose = `notice ${laid.id}`;
    const adjusted = DUNGEON_CHECK_FIELDS.from(ctx.adjustments(purpose, 'Notice roll’s', ADJUSTABLE));
    const called = answer === CALLED ? askTotal(ctx, laid, creature) : {};
    const { outcome } = tryDungeonCheck(ctx, creature, {
      key: 'notice',
      difficulty: readTrap(ctx.system, laid.raw).notice,
      options: { ...adjusted, ...called },
      purpose,
      text: (success) =>
        `${creature.name} notices ${success ? `${seenName(ctx.system, laid)} just in time` : 'nothing'}`,
    });
    if (succeeds(outcome)) return void turnTrap(ctx, laid, 'NOTICE');
  }
  springTrap(ctx, laid, [id], from);
}

/** Asks about each trap and carries out the answer. Says whether any of them stopped the creature. */
function confront(
  ctx: StepContext,
  traps: readonly LaidTrap[],
  id: string,
  approach: Approach,
  from: Tile | null = null,
  arrive?: () => void,
): boolean {
  let stopped = false;
  for (const met of traps) {
    // An earlier trap may have pushed someone onto this one.
    const laid = ctx.state.traps.find((trap) => trap.id === met.id && isArmed(trap));
    const answer = laid ? askAbout(ctx, laid, ctx.creature(id), approach) : SPARE;
    if (!laid || answer === SPARE) continue;
    if (!stopped) arrive?.();
    stopped = true;
    settle(ctx, laid, id, answer, from);
  }
  return stopped;
}

/** Checks for traps under a creature that has just come from a tile. Says whether one stops it there. */
export function meetTraps(ctx: StepContext, id: string, from: Tile | null, forced: boolean = false): boolean {
  if (ctx.state.traps.length === 0) return false;
  const creature = ctx.creature(id);
  if (!creature.at || !(forced || springsTraps(creature))) return false;
  return confront(
    ctx,
    trapsEntered(ctx.state, creature.size, from, creature.at),
    id,
    forced ? 'is forced onto' : 'steps on',
    from,
  );
}

/** A creature that is stopped on an ally's tile, or in mid-leap, falls back to the last tile that can hold it. */
export function fallBack(ctx: StepContext, id: string, trodden: readonly Tile[]): void {
  const mover = ctx.creature(id);
  if (!mover.at || !hindranceAt(ctx.state, mover, mover.at)) return;
  const free = trodden.findLast((tile) => !hindranceAt(ctx.state, mover, tile));
  if (free) ctx.emit({ type: 'creatureMoved', creature: id, path: [free] });
}

/**
 * Moves a creature along a path, until a trap, a zone or a foe's trigger stops it, and says whether nothing did. `arrived` is
 * given the tiles that it walked, before a trap or its last tile does anything. A forced move sets off no foe's trigger.
 */
export function moveAlong(
  ctx: StepContext,
  id: string,
  path: readonly Tile[],
  { forced = false, arrived }: { forced?: boolean; arrived?: (walked: Tile[]) => void } = {},
): boolean {
  const mover = ctx.creature(id);
  const isWatched = canMoveSetOff(ctx);
  const meetsTraps = ctx.state.traps.length > 0 && (forced || springsTraps(mover));
  let gone = 0;
  let hasArrived = false;
  const goUntil = (steps: number): void => {
    if (steps > gone) ctx.emit({ type: 'creatureMoved', creature: id, path: path.slice(gone, steps) });
    gone = steps;
  };
  const arrive = (): void => {
    if (!hasArrived) arrived?.(path.slice(0, gone));
    hasArrived = true;
  };
  const stop = (): false => {
    arrive();
    fallBack(ctx, id, [...(mover.at ? [mover.at] : []), ...path.slice(0, gone)]);
    return false;
  };
  const isOn = (tile: Tile | null): boolean => !tile || sameTile(ctx.creature(id).at ?? tile, tile);
  const canGoOnFrom = (tile: Tile | null): boolean => isOn(tile) && (forced || !wasStopped(ctx, mover));

  for (const [at, tile] of isWatched || meetsTraps ? path.entries() : []) {
    const from = path[at - 1] ?? mover.at;
    const offer = isWatched && !forced ? watchStep(ctx, ctx.creature(id)) : undefined;
    if (isWatched) {
      offer?.('action');
      if (!canGoOnFrom(from)) return stop();
      const before = ctx.creature(id);
      goUntil(at + 1);
      if (gone === path.length) arrive();
      enterZones(ctx, id, before);
    }
    const traps =
      meetsTraps && (!isWatched || isOn(tile)) ? trapsEntered(ctx.state, mover.size, from, tile) : [];
    if (traps.length > 0) goUntil(at + 1);
    const isTrapped = confront(ctx, traps, id, forced ? 'is forced onto' : 'steps on', from, arrive);
    offer?.('automatic', 'reaction');
    if (isTrapped || (isWatched && !canGoOnFrom(tile))) return stop();
  }
  goUntil(path.length);
  arrive();
  return true;
}

/** Where the DM names nobody, it is whoever has the turn if it is within reach, or else the nearest hero. */
function openerOf({ state }: StepContext, laid: LaidTrap): Creature | undefined {
  const active = findCreature(state, state.fight.active);
  if (active && isWithin(fieldOf(state), laid, active, 1)) return active;
  return heroesByNearness(state, laid)[0];
}

/** Checks for traps on a door or scenery that is being opened. Says whether it opens: a trap noticed in time leaves it shut. */
export function openRigged(ctx: StepContext, thing: string, opener?: string): boolean {
  const rigged = ctx.state.traps.filter((trap) => trap.on === thing && isArmed(trap));
  const creature = rigged[0] && (opener === undefined ? openerOf(ctx, rigged[0]) : ctx.creature(opener));
  return !creature || !springsTraps(creature) || handleRigged(ctx, rigged, creature.id);
}

/** Says whether the creature goes on to open the thing. */
export function handleRigged(ctx: StepContext, rigged: readonly LaidTrap[], id: string): boolean {
  const before = ctx.facts.length;
  confront(ctx, rigged, id, 'opens');
  return !ctx.facts.slice(before).some((fact) => fact.type === 'trapTurned' && fact.status === 'noticed');
}
