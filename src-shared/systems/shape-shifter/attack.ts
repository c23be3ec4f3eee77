import { range } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import type { PlayState } from '../../model/state';
import { plannedFormula } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { whyNotItself } from '../../rules/own-target';
import { distanceBetween, sightOf } from '../../rules/space';
import { defineAction, type Action, type Use } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { formatNumber, percent } from '../../util/text';
import {
  ATTACK_OPTIONS,
  hasCriticals,
  lands,
  neededToHit,
  planAttack,
  type AttackOptions,
  type AttackPlan,
} from './attack-plan';
import { rollAttack } from './attack-roll';
import type { Combatant, Sheet } from './sheet';
import { has } from './statuses';
import { isTurnProper, requireAction } from './windows';

const FACES = range(1, 21);

function objectionTo({ actor, options }: Use<Sheet, AttackOptions>, target: Combatant): string | undefined {
  if (target.life === 'dead') return `${target.name} is already dead.`;
  if (has(actor, 'disarmed') && options.weapon === undefined)
    return `${actor.name} has dropped the weapon. Pick it up, or attack with another.`;
  return whyNotItself(actor, target);
}

/** The book has no reach, range, cover or penalty for lying down, so these are only pointed out. */
function hintFor(
  state: PlayState<Sheet>,
  actor: Combatant,
  target: Combatant,
  { missile }: AttackPlan,
): string | undefined {
  const distance = distanceBetween(PLAIN_MOVEMENT, actor, target) ?? 0;
  if (sightOf(state, actor, target) === 'none') return `${target.name} is out of sight. That is your call.`;
  if (!missile && distance > 1) return `${target.name} is ${distance} tiles away. Reach is your call.`;
  const fallen = [actor, target].find((creature) => has(creature, 'prone'));
  return fallen && `${fallen.name} is prone. Any modifier is your call.`;
}

function forecast(state: PlayState<Sheet>, use: Use<Sheet, AttackOptions>, target: Combatant): Forecast {
  const { actor, options } = use;
  const plan = planAttack(actor, state.house, options);
  const needed = neededToHit(target);
  const hitting = FACES.filter((face) => lands(face, plan, needed, state.house));
  const chance = hitting.length / FACES.length;
  const critical = hasCriticals(actor, state.house) && !options.outcome ? chance / FACES.length : 0;
  return {
    chance: options.outcome ? Number(options.outcome === 'hit' || options.outcome === 'critical') : chance,
    summary: [
      `Needs ${formatNumber(needed)} or more${hitting[0] ? `, ${hitting[0]} on the die` : ''}`,
      `${formulaText(plannedFormula(plan.damage))} damage`,
      ...(critical > 0 ? [`${percent(critical)} critical`] : []),
    ].join(' · '),
    bonuses: plan.toHit.bonuses,
    objection: objectionTo(use, target),
    hint: hintFor(state, actor, target, plan),
  };
}

function perform(ctx: StepContext<Sheet>, use: Use<Sheet, AttackOptions>): void {
  const { actor, targets, scenery, options } = use;
  const [target] = targets;
  if (!target || scenery.length > 0) refuse('Scenery has no AC. Deal it damage instead.');
  if (targets.length > 1) refuse('An attack has one target.');
  ctx.name(`${actor.name} attacks ${target.name}`);
  requireAction(ctx, actor);
  const objection = objectionTo(use, target);
  if (objection) ctx.forbid(objection);
  rollAttack(ctx, actor, target, options);
}

export const attack: Action<Sheet> = defineAction({
  key: 'attack',
  label: 'Attack',
  help: 'Rolls a d20 against 10 plus the target’s AC, and on a hit deals the weapon’s damage.',
  shortcut: 'A',
  targeted: true,
  options: ATTACK_OPTIONS,
  relevant: (_actor, state) => isTurnProper(state),
  forecast,
  perform,
});
