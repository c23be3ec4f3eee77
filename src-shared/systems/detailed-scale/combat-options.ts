/** The combat options. A creature takes one a round, and it decides how far it moves and whether it may parry. */
import { FEET_PER_TILE } from '../../grid/battlefield';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { requireTurn } from '../../rules/rounds/fight';
import type { Action } from '../../rules/system/actions';
import { changeCombatState, combatStateOf, type CombatState, type Option } from './combat-state';
import { pointsFor, type Fighter, type Sheet } from './sheet';
import { BRISK_WALK, COMBAT_MOVE, SPRINT } from './tables/paces';

export const SEGMENT_ZERO = 'segment 0';
export const HELD_ACTION = 'held action';

/** How far each option lets a human move, and whether it goes with a parry. */
export const OPTIONS: Record<Option, { name: string; points: number; parries: boolean }> = {
  combat: { name: 'a combat action', points: COMBAT_MOVE, parries: true },
  item: { name: 'using an item', points: COMBAT_MOVE, parries: false },
  engage: { name: 'a move to engage', points: 8, parries: true },
  disengage: { name: 'a move to disengage', points: 8, parries: true },
  charge: { name: 'a full charge', points: 18, parries: false },
  flee: { name: 'turning to flee', points: 18, parries: false },
  cast: { name: 'a spell', points: COMBAT_MOVE, parries: false },
  draw: { name: 'drawing a weapon', points: COMBAT_MOVE, parries: true },
  reload: { name: 'reloading', points: 1, parries: false },
  task: { name: 'a long task', points: COMBAT_MOVE, parries: false },
  observe: { name: 'observing', points: COMBAT_MOVE, parries: true },
  commands: { name: 'giving commands', points: SPRINT, parries: true },
};

/** An option, or one of the two uses of a creature's arms. To attack is to take the combat option. */
type CombatChoice = Exclude<Option, 'combat'> | 'attack' | 'parry';

/** The phased moves that allow an attack. An item goes with each, before it is declared or after. */
const allowsItem = (option: Option): boolean => ['engage', 'disengage', 'charge'].includes(option);

/** Whether a creature can still do this. It has one option a round, and its arms either attack or parry. */
export function allows(fighter: Fighter, choice: CombatChoice): boolean {
  const { option, arms, itemTook } = combatStateOf(fighter);
  if (choice === 'attack') return !arms && (!option || option === 'combat' || option === 'item');
  if (choice === 'parry') return !arms && !itemTook && (!option || OPTIONS[option].parries);
  if (!option) return !arms || OPTIONS[choice].parries;
  if (option === 'item') return allowsItem(choice);
  if (choice === 'item') return !arms && allowsItem(option);
  return (option === 'observe' && choice === 'commands') || (option === 'commands' && choice === 'observe');
}

function stateAfter(
  { option, arms }: CombatState,
  choice: CombatChoice,
): Pick<CombatState, 'option' | 'arms'> {
  if (choice === 'attack') return { option: option ?? 'combat', arms: 'used' };
  if (choice === 'parry') return { option, arms: 'parrying' };
  // An item or a command joins the option that was taken before it.
  return { option: choice === 'item' || choice === 'commands' ? (option ?? choice) : choice, arms };
}

/** How many points a creature may move in all this round, as things stand. */
export function movementCap(fighter: Fighter, { option, arms }: CombatState): number {
  const points = option ? OPTIONS[option].points : SPRINT;
  const isPhased = option === 'engage' || option === 'disengage';
  return pointsFor(fighter, arms === 'parrying' && !isPhased ? Math.min(points, BRISK_WALK) : points);
}

/** The points left of a combat move, with which to follow a foe or step out of its way. */
export function spareMovement(fighter: Fighter): number {
  const combatState = combatStateOf(fighter);
  if (fighter.life !== 'up' || combatState.plan || combatState.roundsLost) return 0;
  return Math.max(
    0,
    Math.min(movementCap(fighter, combatState), pointsFor(fighter, COMBAT_MOVE)) - (combatState.moved ?? 0),
  );
}

/** The segment that the count has reached. */
function segmentOf({ fight }: PlayState): number {
  return fight.beat === SEGMENT_ZERO ? 0 : (fight.initiative[fight.called.at(-1) ?? ''] ?? Infinity);
}

export const isInSegments = (_actor: Fighter, { fight }: PlayState): boolean => fight.beat !== SEGMENT_ZERO;

const LAST_SEGMENT_FOR_A_HOLD = 2;

export function requireAble(ctx: StepContext<Sheet>, fighter: Fighter): void {
  if (fighter.life !== 'up') ctx.forbid(`${fighter.name} is ${fighter.life}.`);
  if (combatStateOf(fighter).roundsLost) ctx.forbid(`${fighter.name} has lost this round to surprise.`);
}

export function leaveHold(ctx: StepContext<Sheet>, { id, name }: Fighter): void {
  const active = findCreature(ctx.state, ctx.state.fight.active);
  const rank = active && combatStateOf(active).rank;
  const isFirst = (rank === 'early' || rank === 'natural 10') && ctx.state.fight.beat === null;
  const isTooLate = !isFirst && (rank === 'natural 1' || segmentOf(ctx.state) < LAST_SEGMENT_FOR_A_HOLD);
  if (isTooLate)
    ctx.forbid(`The count has reached segment 1, so ${name}’s hold carries into the next round, at 20.`);
  changeCombatState(ctx, id, {
    holding: false,
    split: true,
    fromHold: combatStateOf(ctx.creature(id)).fromHold ?? 'this round',
  });
}

/** Objects unless it is this creature's turn, or it acts in a later one from a hold or a split action. */
export function requireTurnOrHold(ctx: StepContext<Sheet>, fighter: Fighter): void {
  const { holding, split } = combatStateOf(fighter);
  const isElsewhere = stageOf(ctx.state) === 'fighting' && ctx.state.fight.active !== fighter.id;
  if (isElsewhere && holding) leaveHold(ctx, fighter);
  else if (!isElsewhere || !split) requireTurn(ctx, fighter);
  requireAble(ctx, fighter);
  changeCombatState(ctx, fighter.id, { holding: false });
}

function whyNot({ name }: Fighter, { option, arms, itemTook }: CombatState, choice: CombatChoice): string {
  if (arms === 'used') return `${name} has made its attacks this round.`;
  if (arms === 'parrying' && choice === 'parry') return `${name} is parrying already.`;
  if (itemTook && choice === 'parry')
    return `${name} has made an attack with an item, and a parry gives up all attacks.`;
  if (!option || (arms === 'parrying' && option === 'combat'))
    return `${name} is parrying, and has given up its attacks and spells for it.`;
  return choice === 'parry'
    ? `A parry does not go with ${OPTIONS[option].name}.`
    : `${name}’s action this round is ${OPTIONS[option].name}.`;
}

/** Records a creature's choice. If the DM overrules an objection to it, the creature's round starts afresh. */
export function takeOption(ctx: StepContext<Sheet>, id: string, choice: CombatChoice): void {
  const fighter = ctx.creature(id);
  const before = combatStateOf(fighter);
  const isAllowed = allows(fighter, choice);
  if (!isAllowed) ctx.forbid(whyNot(fighter, before, choice));
  const after = stateAfter(isAllowed ? before : {}, choice);
  const moved = before.moved ?? 0;
  const cap = movementCap(fighter, after);
  if (moved > cap) {
    const what = after.option && choice !== 'parry' ? OPTIONS[after.option].name : 'a parry';
    ctx.forbid(`${fighter.name} has moved ${moved} points, and ${what} allows ${cap}.`);
  }
  changeCombatState(ctx, id, after);
}

/** Begins an action that uses a creature's turn and its option. Outside a fight nothing is counted. */
export function beginAction(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  choice: CombatChoice,
  title: string,
  betweenFights: boolean = false,
): void {
  ctx.name(title);
  if (betweenFights && stageOf(ctx.state) !== 'fighting') return requireAble(ctx, actor);
  requireTurnOrHold(ctx, actor);
  takeOption(ctx, actor.id, choice);
}

/** The lines of an action's card. */
export function cardOf(option: Option, resolves: string, attacks: string): Action<Sheet>['card'] {
  const { points, parries } = OPTIONS[option];
  return () => [
    { label: 'Moves', text: option === 'commands' ? 'at any pace' : `up to ${points * FEET_PER_TILE} ft` },
    { label: 'Attacks', text: `${attacks}${parries ? ', or parries' : ', and cannot parry'}` },
    { label: 'Resolves', text: resolves },
  ];
}
