import { and, createMachine, not, or, stateIn, transition, type AnyMachineSnapshot } from 'xstate';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { requireTurn } from '../../rules/rounds/fight';
import { snapshotAt } from '../../rules/rounds/procedure';
import { changeCombatState, combatStateOf, OPTION_KEYS, type CombatState, type Option } from './combat-state';
import { pointsFor, type Fighter, type Sheet } from './sheet';
import { BRISK_WALK, COMBAT_MOVE, SPRINT } from './tables/paces';

export const SEGMENT_ZERO = 'segment 0';
export const HELD_ACTION = 'held action';

/** A round's one action: how far it lets a human move, and whether it goes with a parry. */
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

export type Deed = Exclude<Option, 'combat'> | 'attack' | 'parry';

const READY = stateIn({ arms: 'ready' });
const MAY_STRIKE = and([READY, or(['open', 'combat', 'item'].map((option) => stateIn({ option })))]);
const MAY_PARRY = and([
  stateIn({ item: 'unused' }),
  not(or(OPTION_KEYS.filter((key) => !OPTIONS[key].parries).map((option) => stateIn({ option })))),
]);

/** The phased moves that allow an attack. An item goes with each, before it is declared or after. */
const MOVES_WITH_ATTACK = ['engage', 'disengage', 'charge'] as const;

const FROM_OPEN = Object.fromEntries(
  OPTION_KEYS.filter((key) => key !== 'combat').map((key) => [
    key,
    { target: key, ...(!OPTIONS[key].parries && { guard: READY }) },
  ]),
);

/** What a creature can still do this round: it has one option, and its arms either attack or parry. */
const optionMachine = createMachine({
  id: 'option',
  context: {},
  type: 'parallel',
  states: {
    option: {
      initial: 'open',
      states: {
        ...Object.fromEntries(OPTION_KEYS.map((key) => [key, {}])),
        open: {
          on: {
            ...FROM_OPEN,
            attack: { guard: READY, target: 'combat' },
          },
        },
        item: { on: Object.fromEntries(MOVES_WITH_ATTACK.map((key) => [key, key])) },
        ...Object.fromEntries(
          MOVES_WITH_ATTACK.map((key) => [key, { on: { item: { guard: READY, target: key } } }]),
        ),
        observe: { on: { commands: 'observe' } },
        commands: { on: { observe: 'observe' } },
      },
    },
    arms: {
      initial: 'ready',
      states: {
        ready: {
          on: {
            attack: { guard: MAY_STRIKE, target: 'used' },
            parry: { guard: MAY_PARRY, target: 'parrying' },
          },
        },
        used: {},
        parrying: {},
      },
    },
    item: { initial: 'unused', states: { unused: {}, used: {} } },
  },
});

const snapshotOf = ({ option, arms, itemTook }: CombatState): AnyMachineSnapshot =>
  snapshotAt(optionMachine, {
    option: option ?? 'open',
    arms: arms ?? 'ready',
    item: itemTook ? 'used' : 'unused',
  });

export const allows = (fighter: Fighter, deed: Deed): boolean =>
  snapshotOf(combatStateOf(fighter)).can({ type: deed });

/** How many points it may move in all this round, as things stand. */
export function movementCap({ sheet }: Fighter, { option, arms }: CombatState): number {
  const points = option ? OPTIONS[option].points : SPRINT;
  const isPhased = option === 'engage' || option === 'disengage';
  return pointsFor(sheet, arms === 'parrying' && !isPhased ? Math.min(points, BRISK_WALK) : points);
}

/** What is left of a combat move, to follow a foe or step out of its way. */
export function spareMovement(fighter: Fighter): number {
  const combatState = combatStateOf(fighter);
  if (fighter.life !== 'up' || combatState.plan || combatState.roundsLost) return 0;
  return Math.max(
    0,
    Math.min(movementCap(fighter, combatState), pointsFor(fighter.sheet, COMBAT_MOVE)) -
      (combatState.moved ?? 0),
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

/** Objects unless it is this creature's moment: its own turn, or any later one for what it has held back. */
export function requireMoment(ctx: StepContext<Sheet>, fighter: Fighter): void {
  const { holding, split } = combatStateOf(fighter);
  const isElsewhere = stageOf(ctx.state) === 'fighting' && ctx.state.fight.active !== fighter.id;
  if (isElsewhere && holding) leaveHold(ctx, fighter);
  else if (!isElsewhere || !split) requireTurn(ctx, fighter);
  requireAble(ctx, fighter);
  changeCombatState(ctx, fighter.id, { holding: false });
}

function whyNot({ name }: Fighter, { option, arms, itemTook }: CombatState, deed: Deed): string {
  if (arms === 'used') return `${name} has made its attacks this round.`;
  if (arms === 'parrying' && deed === 'parry') return `${name} is parrying already.`;
  if (itemTook && deed === 'parry')
    return `${name} has made an attack with an item, and a parry gives up all attacks.`;
  if (!option || (arms === 'parrying' && option === 'combat'))
    return `${name} is parrying, and has given up its attacks and spells for it.`;
  return deed === 'parry'
    ? `A parry does not go with ${OPTIONS[option].name}.`
    : `${name}’s action this round is ${OPTIONS[option].name}.`;
}

function reached(before: CombatState, deed: Deed): Pick<CombatState, 'option' | 'arms'> {
  const [{ value }] = transition(optionMachine, snapshotOf(before) as never, { type: deed }) as [
    AnyMachineSnapshot,
    unknown,
  ];
  const { option, arms } = value as { option: Option | 'open'; arms: CombatState['arms'] | 'ready' };
  return { option: option === 'open' ? undefined : option, arms: arms === 'ready' ? undefined : arms };
}

/** Puts a deed to the machine. One that the DM forces starts the creature's round afresh. */
export function take(ctx: StepContext<Sheet>, id: string, deed: Deed): void {
  const fighter = ctx.creature(id);
  const before = combatStateOf(fighter);
  const isAllowed = allows(fighter, deed);
  if (!isAllowed) ctx.forbid(whyNot(fighter, before, deed));
  const after = reached(isAllowed ? before : {}, deed);
  const [moved, cap] = [before.moved ?? 0, movementCap(fighter, after)];
  if (moved > cap) {
    const what = after.option && deed !== 'parry' ? OPTIONS[after.option].name : 'a parry';
    ctx.forbid(`${fighter.name} has moved ${moved} points, and ${what} allows ${cap}.`);
  }
  changeCombatState(ctx, id, after);
}

/** Begins an action that takes a creature's moment and its option. Outside a fight nothing is counted. */
export function begin(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  deed: Deed,
  title: string,
  atLeisure: boolean = false,
): void {
  ctx.name(title);
  if (atLeisure && stageOf(ctx.state) !== 'fighting') return requireAble(ctx, actor);
  requireMoment(ctx, actor);
  take(ctx, actor.id, deed);
}

/** The lines of an action's card. */
export function cardOf(
  option: Option,
  resolves: string,
  attacks: string,
): () => { label: string; text: string }[] {
  const { points, parries } = OPTIONS[option];
  return () => [
    { label: 'Moves', text: option === 'commands' ? 'at any pace' : `up to ${points * 5} ft` },
    { label: 'Attacks', text: `${attacks}${parries ? ', or parries' : ', and cannot parry'}` },
    { label: 'Resolves', text: resolves },
  ];
}
