/** Phased Actions are declared in a creature's segment and end in segment 0, unless interrupted or aborted. */
import { defineFields, type Fields, type Read } from '../../forms/define';
import { int } from '../../forms/specs';
import { findCreature, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { defineAction, type Action } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { pointsText } from './combat-move';
import { OPTIONS } from './combat-options';
import { changeCombatState, combatStateOf, wayAhead, type Plan } from './combat-state';
import { gripsOf } from './fighting-style';
import { finderFor, walk } from './movement';
import type { PlanOptions } from './option-fields';
import { beginParry } from './parry';
import { pointsFor, type Fighter, type Sheet } from './sheet';
import { launchOf } from './tables/weapons';

export const IN_SEGMENT_ZERO = 'in segment 0';

export interface PhasedMove extends Pick<Action<Sheet>, 'label' | 'help' | 'shortcut' | 'card'> {
  options: Fields<PlanOptions>;
}

export function allowanceFor(fighter: Fighter, kind: Plan['kind']): number {
  const { moved = 0, retained = 0 } = combatStateOf(fighter);
  return Math.max(0, pointsFor(fighter, OPTIONS[kind].points) + retained - moved);
}

/** A plan's name, such as "charge at Ogre". */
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

export function declarePlan(
  ctx: StepContext<Sheet>,
  { id, name }: Fighter,
  plan: Plan,
  aside?: string,
): void {
  changeCombatState(ctx, id, { plan: ctx.isSecret ? { ...plan, secretStep: ctx.stepId } : plan });
  ctx.tell({ text: `${name} begins a ${planText(ctx.state, plan)}`, aside, about: [id, ...plan.targets] });
  if (plan.options.parry) beginParry(ctx, id);
}

/** A crossbow is the only weapon that limits the move with which it is shot. */
export function whyTooFarToShoot(
  actor: Fighter,
  kind: Plan['kind'],
  { parry }: PlanOptions,
): string | undefined {
  const [{ weapon }] = gripsOf(actor.sheet);
  if (parry || combatStateOf(actor).arms || !launchOf(weapon).isCrossbow) return undefined;
  const most = weapon.launch === 'light crossbow' ? 'engage' : 'combat';
  return OPTIONS[kind].points > OPTIONS[most].points
    ? `A ${weapon.name.toLowerCase()} is shot with no more than ${most === 'engage' ? 'a move to engage' : 'a combat move'}.`
    : undefined;
}

/** Ends a phased action before its time. A mover gets `points` along its way first. */
export function endPlanEarly(ctx: StepContext<Sheet>, id: string, how: string, points: number = 0): void {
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

const INTERRUPT_FIELDS = defineFields({ after: int('After how many points', 0, 99, { blank: 'none' }) });

export const interrupt = defineAction<Sheet, Read<typeof INTERRUPT_FIELDS>>({
  key: 'interrupt',
  label: 'Interrupt',
  help: 'Rules that something has stopped a phased action, even a charge.',
  shortcut: 'Shift+I',
  targeted: true,
  collective: true,
  options: INTERRUPT_FIELDS,
  usualTargets(state) {
    const planners = plannersIn(state);
    return [planners.find(({ id }) => id === state.fight.active) ?? planners[0] ?? []].flat();
  },
  relevant: (_actor, state) => plannersIn(state).length > 0,
  perform(ctx, { targets, options }) {
    ctx.name(`Interrupt ${namesOf(targets)}`);
    for (const { id } of targets) endPlanEarly(ctx, id, 'interrupted', options.after);
  },
});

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
    endPlanEarly(ctx, actor.id, 'called off');
  },
};
