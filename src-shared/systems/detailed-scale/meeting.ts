import type { StepContext } from '../../rules/context';
import { giveEffect } from '../../rules/effects';
import { hurt, rollAmount, settleHarm } from '../../rules/health';
import { houseNumber } from '../../rules/system/house-rules';
import { attackFromHold, whyCannotAttack } from './attack';
import { changeCombatState, combatStateOf, type Plan } from './combat-state';
import { displace, freeTilesAround } from './ground';
import { hasHeldAttacks } from './holding';
import { AGAINST_CHARGE } from './house';
import { spareMovement } from './options';
import type { Fighter, Sheet } from './sheet';

function brace(ctx: StepContext<Sheet>, mover: Fighter, target: Fighter): void {
  const amount = ctx.ask({
    key: `collision ${mover.id}`,
    label: 'What does the collision do to each?',
    detail: 'The book hurts both, and gives no figure.',
    open: { key: 'damage', label: 'Damage', kind: 'dice' },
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
  for (const [hurtOne, by] of [
    [mover, target],
    [target, mover],
  ] as const) {
    const { text, line } = hurt(ctx, hurtOne.id, total, by.id);
    ctx.tell({
      text: `${hurtOne.name} takes ${total} from the collision`,
      aside: text,
      about: [hurtOne.id],
      breakdown: [[...lines, line]],
    });
    settleHarm(ctx, hurtOne.id);
  }
}

/** Lets the target of a move to engage or a charge answer it, as the mover arrives. Says whether the attack still comes. */
export function meet(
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

  if (answer === 'strike')
    attackFromHold(
      ctx,
      target,
      mover,
      isCharge
        ? [{ label: 'Held against a charge', value: houseNumber(ctx.state.house, AGAINST_CHARGE) }]
        : [],
    );
  if (answer === 'brace') brace(ctx, mover, target);
  if (answer === 'dodge') {
    displace(ctx, target.id, mover, 'It dodges the charge.');
    changeCombatState(ctx, target.id, { moved: (combatStateOf(target).moved ?? 0) + 1 });
    ctx.tell({
      text: `${target.name} dodges, and the charge meets nothing`,
      about: [target.id, mover.id],
    });
  }
  return answer !== 'dodge';
}

const UPSHOTS = {
  down: 'It is knocked down',
  displaced: 'It is driven back',
  both: 'Both go down',
  tumble: 'Both are thrown aside',
};

/** What comes of an overbearing that hits. */
export function bearDown(ctx: StepContext<Sheet>, mover: Fighter, target: Fighter): void {
  const choices = Object.entries(UPSHOTS).map(([value, label]) => ({ value, label }));
  const answer = ctx.ask({
    key: `overbear ${mover.id}`,
    about: target.id,
    label: `${mover.name} overbears ${target.name}`,
    choices,
  });
  const pairs = [[target, mover], ...(answer === 'both' || answer === 'tumble' ? [[mover, target]] : [])] as [
    Fighter,
    Fighter,
  ][];
  for (const [{ id, name }, by] of pairs) {
    if (answer === 'down' || answer === 'both') {
      giveEffect(ctx, id, { name: 'prone', source: by.id, ongoing: null, duration: { kind: 'fight' } });
    } else {
      displace(ctx, id, ctx.creature(by.id), 'The collision throws it aside.', true);
      ctx.tell({ text: `${name} is thrown aside`, about: [id] });
    }
  }
}
