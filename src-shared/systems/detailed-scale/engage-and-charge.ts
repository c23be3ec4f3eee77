/** Declaring a Move to Engage or a Full Charge. Both are resolved in `segment-zero.ts`. */
import { defineFields, sharing } from '../../forms/define';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { whyNotItself } from '../../rules/own-target';
import { defineAction, type Action } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { counted, namesOf } from '../../util/text';
import { forecastAttack, primaryGripAgainst } from './attack';
import { allows, beginAction, cardOf } from './combat-options';
import { combatStateOf, type Plan } from './combat-state';
import { engagedWith, isEngaged, isWithinReach } from './engagement';
import { HOUSE } from './house';
import { finderFor, wayTo } from './movement';
import { ATTACK_SPECS, CHARGE_SPECS, WITH_PARRY, type PlanOptions } from './option-fields';
import {
  allowanceFor,
  declarePlan,
  IN_SEGMENT_ZERO,
  whyTooFarToShoot,
  type PhasedMove,
} from './phased-actions';
import type { Fighter, Sheet } from './sheet';

export const shareFor = (kind: Plan['kind']): 'one' | 'half' => (kind === 'charge' ? 'one' : 'half');

export const chargeBonuses = (house: Values, { overbear }: PlanOptions): Bonus[] =>
  overbear ? [{ label: 'Overbearing', value: houseValue(house, HOUSE.overbear) }] : [];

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

function closingAction(kind: 'engage' | 'charge', heading: PhasedMove): Action<Sheet> {
  return defineAction<Sheet, PlanOptions>({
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
      const bonuses = fallsShort ? [] : chargeBonuses(state.house, options);
      const isWasted = fallsShort && !primaryGripAgainst(state, arrived, target, options).weapon.launch;
      return {
        ...forecastAttack(state, arrived, target, shareFor(kind), options, bonuses),
        ...(objection && { objection }),
        ...(hint && { hint }),
        ...(isWasted && { chance: 0 }),
      };
    },
    perform(ctx, { actor, targets: [target, another], options }) {
      if (!target || another || target.id === actor.id) refuse('Choose one other creature to close with.');
      const verb = kind === 'charge' ? 'charges' : 'moves to engage';
      beginAction(ctx, actor, kind, `${actor.name} ${verb} ${target.name}`);
      const { path, cost, objection } = plotTo(ctx.state, actor, target, kind);
      if (objection) ctx.forbid(objection);
      if (kind === 'charge' && combatStateOf(ctx.creature(actor.id)).fromHold && !options.contingent)
        ctx.forbid('A charge cannot come out of a hold, unless the hold was waiting on its target.');
      const tooFar = whyTooFarToShoot(ctx.creature(actor.id), kind, options);
      if (tooFar) ctx.forbid(tooFar);
      const allowance = allowanceFor(actor, kind);
      const fit =
        cost !== undefined &&
        (cost > allowance ? 'will fall short' : `${cost} of ${counted(allowance, 'point')}`);
      declarePlan(
        ctx,
        actor,
        { kind, targets: [target.id], path, rounds: 1, options },
        fit || IN_SEGMENT_ZERO,
      );
    },
  });
}

export const engage = closingAction('engage', {
  label: 'Engage',
  help: 'Plots a move of up to 40 ft to a foe. The move and half of its attacks come in segment 0.',
  shortcut: 'W',
  options: defineFields({ parry: WITH_PARRY, ...sharing({ rare: true }, ATTACK_SPECS) }),
  card: cardOf('engage', IN_SEGMENT_ZERO, 'half, rounded up'),
});

export const charge = closingAction('charge', {
  label: 'Charge',
  help: 'Plots a run of up to 90 ft at a foe. The move and one attack come in segment 0, and it cannot be called off.',
  shortcut: 'U',
  options: defineFields({ ...CHARGE_SPECS, ...sharing({ rare: true }, ATTACK_SPECS) }),
  card: cardOf('charge', IN_SEGMENT_ZERO, 'once'),
});
