import { tucked } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { findCreature, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { whyNotItself } from '../../rules/own-target';
import type { Action } from '../../rules/system/actions';
import { houseNumber } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { counted, namesOf } from '../../util/text';
import { ATTACK_OPTIONS, forecastAttack, leadAgainst } from './attack';
import { changeCombatState, combatStateOf, wayAhead, type Plan } from './combat-state';
import { engagedWith, finderFor, isWithinReach, walk, wayTo } from './ground';
import { OVERBEAR } from './house';
import { pointsText } from './moving';
import { allows, begin, cardOf, OPTIONS } from './options';
import { beginParry, WITH_PARRY } from './parry';
import { pointsFor, type Fighter, type Sheet } from './sheet';
import { gripsOf } from './style';

export const IN_SEGMENT_ZERO = 'in segment 0';

export function allowanceFor(fighter: Fighter, kind: Plan['kind']): number {
  const { moved = 0, retained = 0 } = combatStateOf(fighter);
  return Math.max(0, pointsFor(fighter.sheet, OPTIONS[kind].points) + retained - moved);
}

/** What a plan is called, such as "charge at Ogre". */
export function planText(state: PlayState, { kind, targets, options }: Plan): string {
  const whom = namesOf(targets.flatMap((id) => findCreature(state, id) ?? [])) || 'one who has gone';
  const way = options.direction ? ` ${options.direction}` : '';
  const texts = {
    engage: `move to engage ${whom}`,
    charge: `charge ${options.overbear ? 'to overbear' : 'at'} ${whom}`,
    disengage: `move to disengage${way}`,
    flee: `flight${way}`,
    cast: `spell${options.spell ? `, ${options.spell}` : ''}`,
    task: `task${options.what ? `, ${options.what}` : ''}`,
  };
  return texts[kind];
}

export function declare(ctx: StepContext<Sheet>, { id, name }: Fighter, plan: Plan, aside?: string): void {
  changeCombatState(ctx, id, { plan: ctx.isSecret ? { ...plan, secretStep: ctx.stepId } : plan });
  ctx.tell({
    text: `${name} begins a ${planText(ctx.state, plan)}`,
    aside,
    about: [id, ...plan.targets],
  });
  if (plan.options.parry) beginParry(ctx, id);
}

export const chargeBonuses = (house: Values, { overbear }: Values): Bonus[] =>
  overbear ? [{ label: 'Overbearing', value: houseNumber(house, OVERBEAR) }] : [];

function plotTo(
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  kind: 'engage' | 'charge',
): { path: Plan['path']; cost?: number; objection?: string } {
  const foes = engagedWith(state, actor);
  const allowance = allowanceFor(actor, kind);
  const way = wayTo(state, actor, target, allowance);
  if (foes.length > 0)
    return {
      path: way,
      objection: `${actor.name} is engaged with ${namesOf(foes)}, and must disengage first.`,
    };
  if (!actor.at) return { path: [] };
  if (way.length === 0 && !isWithinReach(state, actor, target))
    return {
      path: [],
      objection: `${target.name} is far beyond ${actor.name}’s reach, or the way is barred.`,
    };
  const finder = finderFor(state, actor, allowance);
  return { path: finder.asFarAsItGoes(way).path, cost: finder.route(way).cost };
}

export const isEngaged = (actor: Fighter, state: PlayState<Sheet>): boolean =>
  engagedWith(state, actor).length > 0;

/** A crossbow is the only weapon that limits the move with which it is shot. */
export function whyTooFarToShoot(actor: Fighter, kind: Plan['kind'], { parry }: Values): string | undefined {
  const { launch, name } = gripsOf(actor.sheet)[0].weapon;
  if (parry || combatStateOf(actor).arms || !launch?.endsWith('crossbow')) return undefined;
  const most = launch === 'light crossbow' ? 'engage' : 'combat';
  return OPTIONS[kind].points > OPTIONS[most].points
    ? `A ${name.toLowerCase()} is shot with no more than ${most === 'engage' ? 'a move to engage' : 'a combat move'}.`
    : undefined;
}

function closing(
  kind: 'engage' | 'charge',
  heading: Pick<Action<Sheet>, 'label' | 'help' | 'shortcut' | 'options' | 'card'>,
  check?: (ctx: StepContext<Sheet>, actor: Fighter, options: Values) => void,
): Action<Sheet> {
  return {
    ...heading,
    key: kind,
    targeted: true,
    relevant: (actor, state) => allows(actor, kind) && !isEngaged(actor, state),
    forecast(state, { actor, options }, target) {
      const { path, cost, objection: barred } = plotTo(state, actor, target, kind);
      const objection = whyNotItself(actor, target) ?? barred ?? whyTooFarToShoot(actor, kind, options);
      const allowance = allowanceFor(actor, kind);
      const fallsShort = cost !== undefined && cost > allowance;
      const hint =
        fallsShort && `It takes ${cost} points, and ${actor.name} has ${allowance}: it will fall short.`;
      const arrived = { ...actor, at: path.at(-1) ?? actor.at };
      const forecast = forecastAttack(
        state,
        arrived,
        target,
        kind === 'charge' ? 'one' : 'half',
        options,
        fallsShort ? [] : chargeBonuses(state.house, options),
      );
      const isWasted = fallsShort && !leadAgainst(state, arrived, target, options).weapon.launch;
      return {
        ...forecast,
        ...(objection && { objection }),
        ...(hint && { hint }),
        ...(isWasted && { chance: 0 }),
      };
    },
    perform(ctx, { actor, targets: [target, another], options }) {
      if (!target || another || target.id === actor.id) refuse('Choose one other creature to close with.');
      begin(
        ctx,
        actor,
        kind,
        `${actor.name} ${kind === 'charge' ? 'charges' : 'moves to engage'} ${target.name}`,
      );
      const { path, cost, objection } = plotTo(ctx.state, actor, target, kind);
      if (objection) ctx.forbid(objection);
      check?.(ctx, ctx.creature(actor.id), options);
      const tooFar = whyTooFarToShoot(ctx.creature(actor.id), kind, options);
      if (tooFar) ctx.forbid(tooFar);
      const allowance = allowanceFor(actor, kind);
      const aside =
        cost === undefined
          ? IN_SEGMENT_ZERO
          : cost > allowance
            ? 'will fall short'
            : `${cost} of ${counted(allowance, 'point')}`;
      declare(ctx, actor, { kind, targets: [target.id], path, rounds: 1, options }, aside);
    },
  };
}

export const engage = closing('engage', {
  label: 'Engage',
  help: 'Plots a move of up to 40 ft to a foe. The move and half of its attacks come in segment 0.',
  shortcut: 'W',
  options: [WITH_PARRY, ...tucked(ATTACK_OPTIONS)],
  card: cardOf('engage', IN_SEGMENT_ZERO, 'half, rounded up'),
});

export const charge = closing(
  'charge',
  {
    label: 'Charge',
    help: 'Plots a run of up to 90 ft at a foe. The move and one attack come in segment 0, and it cannot be called off.',
    shortcut: 'U',
    options: [
      { key: 'overbear', label: 'Overbear', kind: 'toggle', help: 'To knock the target down or aside.' },
      {
        key: 'contingent',
        label: 'Waited for this',
        kind: 'toggle',
        rare: true,
        help: 'Its hold hung on what the target would do.',
      },
      ...tucked(ATTACK_OPTIONS),
    ],
    card: cardOf('charge', IN_SEGMENT_ZERO, 'once'),
  },
  (ctx, actor, options) => {
    if (combatStateOf(actor).fromHold && !options.contingent)
      ctx.forbid('A charge cannot come out of a hold, unless the hold was waiting on its target.');
  },
);

/** Ends a phased action before its time. A mover gets `points` along its way first. */
export function breakOff(ctx: StepContext<Sheet>, id: string, how: string, points: number = 0): void {
  const fighter = ctx.creature(id);
  const plan = combatStateOf(fighter).plan ?? refuse(`${fighter.name} has no phased action under way.`);
  const gone =
    fighter.at && points > 0
      ? finderFor(ctx.state, fighter, Math.min(points, allowanceFor(fighter, plan.kind))).asFarAsItGoes(
          wayAhead(fighter.at, plan, points),
        )
      : undefined;
  if (gone) walk(ctx, id, gone);
  changeCombatState(ctx, id, { plan: undefined });
  ctx.tell({
    text: `${fighter.name}’s ${planText(ctx.state, plan)} is ${how}`,
    ...(gone && { aside: `after ${pointsText(gone.cost)}` }),
    about: [id, ...plan.targets],
  });
}

const plannersIn = ({ creatures }: PlayState<Sheet>): Fighter[] =>
  creatures.filter((each) => combatStateOf(each).plan);

export const interrupt: Action<Sheet> = {
  key: 'interrupt',
  label: 'Interrupt',
  help: 'Rules that something has stopped a phased action, even a charge.',
  shortcut: 'Shift+I',
  targeted: true,
  collective: true,
  options: [{ key: 'after', label: 'After how many points', kind: 'number', min: 0, max: 99, blank: 'none' }],
  usualTargets(state) {
    const planners = plannersIn(state);
    return [planners.find(({ id }) => id === state.fight.active) ?? planners[0] ?? []].flat();
  },
  relevant: (_actor, state) => plannersIn(state).length > 0,
  perform(ctx, { targets, options }) {
    ctx.name(`Interrupt ${namesOf(targets)}`);
    for (const { id } of targets) breakOff(ctx, id, 'interrupted', Number(options.after ?? 0));
  },
};

export const abort: Action<Sheet> = {
  key: 'abort',
  label: 'Call off',
  help: 'Gives up a phased action of its own accord. A charge cannot be.',
  anyTurn: true,
  targeted: false,
  options: [],
  perform(ctx, { actor }) {
    ctx.name(`${actor.name} calls it off`);
    if (combatStateOf(actor).plan?.kind === 'charge')
      ctx.forbid('A charge cannot be called off once it has begun.');
    breakOff(ctx, actor.id, 'called off');
  },
};
