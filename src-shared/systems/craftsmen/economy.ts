import { and, createMachine, stateIn } from 'xstate';
import { choicesOf, type FormField } from '../../forms/fields';
import type { Creature } from '../../model/creature';
import { stageOf } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { requireTurn } from '../../rules/rounds/fight';
import { snapshotAt, stepFrom } from '../../rules/rounds/procedure';
import { memoize } from '../../util/memo';
import type { Sheet } from './sheet';
import { has, incapacityOf, requireAble } from './statuses';

export const TURN_ACTIONS = ['standard', 'move', 'minor'] as const;
type TurnAction = (typeof TURN_ACTIONS)[number];
export type Cost = TurnAction | 'free' | 'full';

export const COST: FormField = {
  key: 'cost',
  label: 'Action',
  kind: 'choice',
  choices: choicesOf({ standard: 'Standard', move: 'Move', minor: 'Minor', free: 'Free', full: 'Full' }),
};

/** The actions of one turn. A cost takes the least action that can pay it, which is how trading down works. */
const economyMachine = createMachine({
  id: 'economy',
  context: {},
  type: 'parallel',
  states: {
    standard: {
      initial: 'ready',
      states: {
        ready: {
          on: {
            standard: 'spent',
            full: { guard: stateIn({ move: 'ready' }), target: 'spent' },
            move: { guard: stateIn({ move: 'spent' }), target: 'spent' },
            minor: { guard: and([stateIn({ move: 'spent' }), stateIn({ minor: 'spent' })]), target: 'spent' },
          },
        },
        spent: {},
      },
    },
    move: {
      initial: 'ready',
      states: {
        ready: {
          on: {
            move: 'spent',
            full: { guard: stateIn({ standard: 'ready' }), target: 'spent' },
            minor: { guard: stateIn({ minor: 'spent' }), target: 'spent' },
          },
        },
        spent: {},
      },
    },
    minor: { initial: 'ready', states: { ready: { on: { minor: 'spent' } }, spent: {} } },
  },
});

const payments = memoize(
  (_machine: object, [left, cost]: [readonly string[], Cost]) => askMachine(left, cost),
  ([left, cost]) => `${cost} ${left.join()}`,
);

/** The actions that remain after paying, or null where the cost cannot be paid. */
function afterPaying(left: readonly string[], cost: Cost): string[] | null {
  if (cost === 'free') return [...left];
  return payments(economyMachine, [left, cost]);
}

function askMachine(left: readonly string[], cost: Cost): string[] | null {
  const value = Object.fromEntries(
    TURN_ACTIONS.map((action) => [action, left.includes(action) ? 'ready' : 'spent']),
  );
  const snapshot = snapshotAt(economyMachine, value);
  if (!snapshot.can({ type: cost })) return null;
  const [paid] = stepFrom(snapshot, { type: cost });
  return TURN_ACTIONS.filter((action) => paid.matches({ [action]: 'ready' }));
}

/** One who comes round at the start of a turn has spent that turn on the roll, and acts from the next. */
export function grantActions(creature: Creature<Sheet>, before: Creature<Sheet>): string[] {
  if (before.life !== 'up' || incapacityOf(creature)) return [];
  return TURN_ACTIONS.filter((action) => action !== 'move' || !has(creature, 'dazed'));
}

const NOTHING_LEFT: Record<Exclude<Cost, 'free'>, string> = {
  standard: 'has no standard action left',
  move: 'has no move action left, and no standard action to trade for one',
  minor: 'has no action left to use as a minor action',
  full: 'needs both a standard and a move action for a full action',
};

/**
 * Checks that the creature may act now, and takes the action from it. Says what it traded down, if anything. Outside a
 * fight there are no turns to wait for, and no actions to count.
 */
export function pay(ctx: StepContext<Sheet>, actor: Creature<Sheet>, cost: Cost): string | undefined {
  if (stageOf(ctx.state) === 'fighting') requireTurn(ctx, actor);
  const forced = requireAble(ctx, actor);
  if ((cost === 'move' || cost === 'full') && has(actor, 'grappled')) {
    ctx.forbid(`${actor.name} is grappled, and can take no move actions.`);
  }
  const { active, actionsLeft } = ctx.state.fight;
  if (active !== actor.id || cost === 'free') return undefined;

  const left = afterPaying(actionsLeft, cost);
  if (!left) {
    if (!forced) ctx.forbid(`${actor.name} ${NOTHING_LEFT[cost]}.`);
    return undefined;
  }
  ctx.emit({ type: 'actionsSet', left });
  const spent = actionsLeft.find((action) => !left.includes(action));
  return cost === 'full' || spent === cost ? undefined : `traded from ${spent}`;
}
