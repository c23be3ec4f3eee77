/** Casting a spell, healing in combat by touch, and using a magic item. */
import { defineFields, sharing, type Read } from '../../forms/define';
import { choice, toggle } from '../../forms/specs';
import { stageOf } from '../../model/state';
import { decree } from '../../rules/test';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { durationFor } from '../../rules/durations';
import { giveEffect } from '../../rules/effects';
import { restoreHp as heal, hurt, rollAmount, settleHarm, settleLife } from '../../rules/health';
import { whyNotItselfAlone } from '../../rules/own-target';
import { defineAction, type Aim } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { normalAcParts } from './armour-class';
import { askWhether } from './ask';
import { makeAttacks, routineOf } from './attack';
import { hitBonuses, rollToHit } from './attack-roll';
import { beginAction, cardOf } from './combat-options';
import { changeCombatState, combatStateOf } from './combat-state';
import { engagedWith, isWithinReach } from './engagement';
import { gripsOf } from './fighting-style';
import { adjustmentsFor, ATTACK_SPECS, CAST_SPECS, MAGIC_SPECS, type PlanOptions } from './option-fields';
import { declarePlan } from './phased-actions';
import { MAGIC_MODIFIERS, plainWeapon, type Fighter, type Sheet } from './sheet';

const MODIFIER_FIELDS = {
  'to hit': 'hit',
  damage: 'bonus-damage',
  AC: 'ac',
  initiative: 'initiative',
} as const;

/** `touch` is set by the touch action, and is no field. */
type MagicOptions = PlanOptions & { touch?: boolean; unaware?: boolean };

/** A touch-heal in melee needs a hit, unless the target is ready or immobile, and may draw an attack of opportunity. */
function rollTouch(ctx: StepContext<Sheet>, actor: Fighter, target: Fighter, options: MagicOptions): boolean {
  const isStill = combatStateOf(target).arms === 'parrying' || hasEffect(target, 'immobile');
  if (target.id === actor.id || engagedWith(ctx.state, target).length === 0 || (isStill && !options.unaware))
    return true;

  if (options.outcome) decree(ctx);
  const [hand] = gripsOf({ ...actor.sheet, primary: plainWeapon('hand') });
  const bonuses = hitBonuses({ ...actor, sheet: { ...actor.sheet, expertise: [0, 0, 0] } }, hand, options);
  const attack = { actor: actor.id, key: `touch ${target.id}`, role: 'Touch', options };
  const roll = rollToHit(ctx, attack, bonuses, normalAcParts(target, ctx.state.house), false);
  const found = roll.outcome !== 'miss';
  ctx.tell({
    text: `${actor.name} ${found ? 'touches' : 'cannot touch'} ${target.name}`,
    aside: roll.score,
    verdict: found ? 'Hit' : 'Miss',
    about: [actor.id, target.id],
    breakdown: [roll.lines],
  });
  const lashesOut =
    options.unaware &&
    askWhether(ctx, target, {
      key: 'opportunity',
      label: `Does ${target.name} lash out?`,
      detail: 'In melee, an unknown hand is a foe’s.',
      choices: { attack: `Attack ${actor.name}`, no: 'It holds back' },
    });
  if (lashesOut)
    makeAttacks(ctx, target.id, [ctx.creature(actor.id)], 'one', adjustmentsFor(ctx, 'opportunity', target));
  return found;
}

/** Applies the effects that the DM has typed for a spell or an item. */
export function applyMagic(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  targets: readonly Fighter[],
  options: MagicOptions,
): void {
  const reached = options.touch
    ? targets.filter((target) => rollTouch(ctx, actor, target, options))
    : targets;
  if (reached.length === 0) return;
  for (const kind of ['harm', 'heal'] as const) {
    const amount = options[kind];
    if (amount === undefined) continue;
    const { total, lines } = rollAmount(ctx, amount, {
      purpose: kind,
      subject: actor.id,
      label: `${actor.name}’s ${kind === 'heal' ? 'healing' : 'damage'}`,
    });
    for (const { id, name } of reached.filter((each) => ctx.creature(each.id).life !== 'dead')) {
      const { text, line } = (kind === 'heal' ? heal : hurt)(ctx, id, total, actor.id);
      ctx.tell({
        text: `${name} ${kind === 'heal' ? 'is healed for' : 'takes'} ${total}`,
        aside: text,
        about: [id],
        ...(lines.length > 0 && { breakdown: [[...lines, line]] }),
      });
      (kind === 'heal' ? settleLife : settleHarm)(ctx, id);
    }
  }
  const modifiers = MAGIC_MODIFIERS.map((what) => ({
    what,
    amount: options[MODIFIER_FIELDS[what]] ?? 0,
  })).filter(({ amount }) => amount !== 0);
  const { lasts, spell, what } = options;
  if (modifiers.length === 0 && lasts === undefined) return;
  const name = spell ?? what ?? 'a spell';
  for (const target of reached) {
    const duration = durationFor(ctx, lasts ? { kind: 'rounds', count: lasts } : { kind: 'fight' }, target);
    giveEffect(ctx, target.id, { name, source: actor.id, ongoing: null, duration, modifiers });
  }
}

const aimOfMagic = (options: MagicOptions): Aim => ({
  kind: Object.keys(MAGIC_SPECS).some((key) => key in options) ? 'creatures' : 'none',
});

function requireOtherVictim(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  targets: Fighter[],
  { harm }: MagicOptions,
): void {
  const slip = harm !== undefined && whyNotItselfAlone(actor, targets);
  if (slip) ctx.forbid(slip);
}

function castSpell(ctx: StepContext<Sheet>, actor: Fighter, targets: Fighter[], options: MagicOptions): void {
  const title = `${actor.name} casts ${options.spell ?? 'a spell'}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`;
  beginAction(ctx, actor, 'cast', title, true);
  requireOtherVictim(ctx, actor, targets, options);
  const [first, second] = gripsOf(actor.sheet);
  const isFighting = stageOf(ctx.state) === 'fighting';
  if (isFighting && second && !first.weapon.bare && !second.weapon.bare)
    ctx.forbid(`${actor.name} has no hand free to cast with.`);
  for (const target of options.touch ? targets : [])
    if (target.id !== actor.id && !isWithinReach(ctx.state, actor, target))
      ctx.forbid(`${target.name} is out of ${actor.name}’s reach.`);
  const ids = targets.map(({ id }) => id);
  const { rounds } = options;
  if (rounds && isFighting)
    return declarePlan(ctx, actor, { kind: 'cast', targets: ids, path: [], rounds, options });
  ctx.tell({ text: title, about: [actor.id, ...ids] });
  applyMagic(ctx, actor, targets, options);
}

export const cast = defineAction<Sheet, MagicOptions>({
  key: 'cast',
  label: 'Cast a spell',
  help: 'Casts one spell, in melee too and at no cost to AC. Type what it does, and then choose on whom.',
  targeted: true,
  options: defineFields(CAST_SPECS),
  card: cardOf('cast', 'at once, or after the rounds that you give', 'none'),
  aim: (_state, _actor, options) => aimOfMagic(options),
  perform: (ctx, { actor, targets, options }) => castSpell(ctx, actor, targets, options),
});

export const touch = defineAction<Sheet, MagicOptions>({
  key: 'touch',
  label: 'Heal by touch',
  help: 'A friendly spell by touch. On one who is in melee it needs a hit on its normal AC, unless that one knows of it and is parrying or immobile.',
  targeted: true,
  options: defineFields({
    ...sharing({ rare: true }, MAGIC_SPECS),
    heal: MAGIC_SPECS.heal,
    unaware: toggle('It is unaware', { help: 'The one who is touched does not know that it is a friend.' }),
    ...sharing(
      { rare: true },
      { mod: ATTACK_SPECS.mod, outcome: ATTACK_SPECS.outcome, spell: CAST_SPECS.spell },
    ),
  }),
  card: cardOf('cast', 'at once', 'none'),
  perform: (ctx, { actor, targets, options }) =>
    castSpell(ctx, actor, targets, { spell: 'a touch spell', ...options, touch: true }),
});

const ATTACKS = { primary: 'A primary attack', secondary: 'A secondary attack' };
const ITEM_FIELDS = defineFields({
  what: { ...CAST_SPECS.spell, label: 'Item' },
  takes: choice('In place of', ATTACKS, { blank: 'all attacks', wide: true }),
  ...MAGIC_SPECS,
});

export const item = defineAction<Sheet, Read<typeof ITEM_FIELDS>>({
  key: 'item',
  label: 'Use an item',
  help: 'Works a magic item in place of one attack, or of all. It goes with a combat move, engaging, disengaging or a charge. Use it before the attacks that are left.',
  targeted: true,
  options: ITEM_FIELDS,
  card: () => [
    { label: 'Moves', text: 'with any move that allows an attack' },
    { label: 'Attacks', text: 'any that the item leaves, and cannot parry' },
    { label: 'Resolves', text: 'at once' },
  ],
  aim: (_state, _actor, options) => aimOfMagic(options),
  perform(ctx, { actor, targets, options }) {
    const title = `${actor.name} uses ${options.what ?? 'an item'}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`;
    const { takes } = options;
    if (takes === 'secondary' && routineOf(actor).secondary === 0)
      refuse(`${actor.name} has no secondary attack to give up.`);
    if (combatStateOf(actor).itemTook) ctx.forbid(`${actor.name} has used an item this round.`);
    beginAction(ctx, actor, 'item', title, true);
    requireOtherVictim(ctx, actor, targets, options);
    if (stageOf(ctx.state) === 'fighting')
      changeCombatState(ctx, actor.id, takes ? { itemTook: takes } : { arms: 'used' });
    ctx.tell({ text: title, about: [actor, ...targets].map(({ id }) => id) });
    applyMagic(ctx, actor, targets, options);
  },
});
