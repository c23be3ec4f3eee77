/** How a defender meets a Move to Engage or a Full Charge (held attacks, Dodge or Brace), and the overbear. */
import { choicesOf } from '../../forms/fields';
import type { StepContext } from '../../rules/context';
import { dealDamage } from '../../rules/damage';
import { giveEffect } from '../../rules/effects';
import { rollAmount } from '../../rules/health';
import { houseValue } from '../../rules/system/house-rules';
import { attackFromHold, whyCannotAttack } from './attack';
import { TYPED_DAMAGE } from './attack-roll';
import { spareMovement } from './combat-options';
import { changeCombatState, combatStateOf, type Plan } from './combat-state';
import { hasHeldAttacks } from './hold-action';
import { HOUSE } from './house';
import { displace, freeTilesAround } from './movement';
import type { Fighter, Sheet } from './sheet';

function brace(ctx: StepContext<Sheet>, mover: Fighter, target: Fighter): void {
  const amount = ctx.ask({
    key: `collision ${mover.id}`,
    label: 'What does the collision do to each?',
    detail: 'The book hurts both, and gives no figure.',
    open: TYPED_DAMAGE,
    choices: [{ value: '0', label: 'Nothing' }],
  });
  const { total, lines } = rollAmount(ctx, amount, {
    purpose: 'collision',
    subject: null,
    label: 'The collision',
  });
  ctx.tell({
    text: `${target.name} braces`,
    ...(total === 0 && { aside: 'its damage is yours to give' }),
    about: [target.id],
  });
  if (total === 0) return;
  const collide = ({ id }: Fighter, by: Fighter): number =>
    dealDamage(ctx, {
      target: id,
      parts: [{ amount: total, lines }],
      by: by.id,
      entry: ' from the collision',
    });
  collide(mover, target);
  collide(target, mover);
}

/** Asks how the target responds as the mover arrives. Returns whether the attack still comes. */
export function askResponse(
  ctx: StepContext<Sheet>,
  mover: Fighter,
  target: Fighter,
  { kind, options }: Plan,
): boolean {
  const isCharge = kind === 'charge';
  const isAware = target.life === 'up' && combatStateOf(target).surprise !== 'complete' && !mover.hidden;
  const hasRoom = !target.at || freeTilesAround(ctx.state, target).length > 0;
  const choices = [
    ...(hasHeldAttacks(target) && !whyCannotAttack(ctx.state, target, mover)
      ? [{ value: 'strike', label: 'Strike first, with its held attacks' }]
      : []),
    { value: 'no', label: 'Take it as it comes' },
    ...(isCharge && hasRoom && (options.overbear || spareMovement(target) >= 1)
      ? [{ value: 'dodge', label: 'Dodge out of its way' }]
      : []),
    ...(isCharge && options.overbear ? [{ value: 'brace', label: 'Brace, which hurts both' }] : []),
  ];
  const label = `How does ${target.name} meet ${mover.name}?`;
  const detail = 'Only one who saw it coming can do anything about it.';
  const answer =
    isAware && choices.length > 1
      ? ctx.ask({ key: `meet ${mover.id}`, about: target.id, label, detail, choices })
      : 'no';

  const bonus = { label: 'Held against a charge', value: houseValue(ctx.state.house, HOUSE.heldAttack) };
  if (answer === 'strike') attackFromHold(ctx, target, mover, isCharge ? [bonus] : []);
  if (answer === 'brace') brace(ctx, mover, target);
  if (answer === 'dodge') {
    displace(ctx, target.id, mover, 'It dodges the charge.');
    changeCombatState(ctx, target.id, { moved: (combatStateOf(target).moved ?? 0) + 1 });
    ctx.tell({ text: `${target.name} dodges, and the charge meets nothing`, about: [target.id, mover.id] });
  }
  return answer !== 'dodge';
}

const OVERBEAR_RESULTS = {
  down: 'It is knocked down',
  displaced: 'It is driven back',
  both: 'Both go down',
  tumble: 'Both are thrown aside',
};

/** Asks the DM what an overbear that hits does, and knocks down or displaces the target, or both creatures. */
export function resolveOverbear(ctx: StepContext<Sheet>, mover: Fighter, target: Fighter): void {
  const answer = ctx.ask({
    key: `overbear ${mover.id}`,
    about: target.id,
    label: `${mover.name} overbears ${target.name}`,
    choices: choicesOf(OVERBEAR_RESULTS),
  });
  const upset = ({ id, name }: Fighter, by: Fighter): void => {
    if (answer === 'down' || answer === 'both') {
      giveEffect(ctx, id, { name: 'prone', source: by.id, ongoing: null, duration: { kind: 'fight' } });
    } else {
      displace(ctx, id, ctx.creature(by.id), 'The collision throws it aside.', true);
      ctx.tell({ text: `${name} is thrown aside`, about: [id] });
    }
  };
  upset(target, mover);
  if (answer === 'both' || answer === 'tumble') upset(mover, target);
}
