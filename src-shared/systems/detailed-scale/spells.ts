import { choicesOf, type FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { stageOf } from '../../model/state';
import { decree } from '../../rules/checks';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { durationFor, giveEffect, LONGEST_CONDITION_NAME } from '../../rules/effects';
import { heal, hurt, rollAmount, settleHarm, settleLife } from '../../rules/health';
import { whyNotItselfAlone } from '../../rules/own-target';
import type { Action, Aim } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { normalParts } from './armour-class';
import { makeAttacks, routineOf } from './attack';
import { BLOW_OPTIONS, hitBonuses, MODIFIER, OUTCOME, rollToHit } from './blows';
import { changeCombatState, combatStateOf } from './combat-state';
import { SMALL } from './fields';
import { engagedWith, isWithinReach } from './ground';
import { begin, cardOf } from './options';
import { declare } from './phased';
import { BOONS, holding, type Fighter, type Sheet } from './sheet';
import { gripsOf } from './style';

export const ROUNDS: FormField = {
  key: 'rounds',
  label: 'Rounds it takes',
  kind: 'number',
  min: 1,
  max: 99,
  blank: 'none',
  help: 'It ends in segment 0 of the last of them.',
};

const BOON_KEYS = { 'to hit': 'hit', damage: 'bonus-damage', AC: 'ac', initiative: 'initiative' } as const;

const WORKINGS: readonly FormField[] = [
  { key: 'heal', label: 'Heals', kind: 'dice', blank: 'nothing' },
  { key: 'harm', label: 'Harms', kind: 'dice', blank: 'nothing' },
  ...BOONS.map((what): FormField => ({
    key: BOON_KEYS[what],
    label: `Adds ${what === 'to hit' ? what : `to ${what}`}`,
    ...SMALL,
    blank: 'nothing',
    rare: true,
  })),
  {
    key: 'lasts',
    label: 'For how many rounds',
    kind: 'number',
    min: 1,
    max: 999,
    blank: 'the fight',
    rare: true,
  },
];

const TOUCH_OPTIONS: readonly FormField[] = [
  {
    key: 'unaware',
    label: 'It is unaware',
    kind: 'toggle',
    help: 'The one who is touched does not know that it is a friend.',
  },
  { ...MODIFIER, rare: true },
  OUTCOME,
];

const nameField = (key: string, label: string): FormField => ({
  key,
  label,
  kind: 'text',
  longest: LONGEST_CONDITION_NAME,
  blank: 'unnamed',
  wide: true,
});

/** A friendly touch on one who is in melee must find its mark, unless that one is ready for it or cannot move. */
function touches(ctx: StepContext<Sheet>, actor: Fighter, target: Fighter, options: Values): boolean {
  const isStill = combatStateOf(target).arms === 'parrying' || hasEffect(target, 'immobile');
  if (target.id === actor.id || engagedWith(ctx.state, target).length === 0 || (isStill && !options.unaware))
    return true;

  if (options.outcome) decree(ctx);
  const [hand] = gripsOf({ ...actor.sheet, primary: holding('hand') });
  const bonuses = hitBonuses({ ...actor, sheet: { ...actor.sheet, expertise: [0, 0, 0] } }, hand, options);
  const roll = rollToHit(
    ctx,
    { actor: actor.id, key: `touch ${target.id}`, role: 'Touch', options },
    bonuses,
    normalParts(target, ctx.state.house),
    false,
  );
  const found = roll.outcome !== 'miss';
  ctx.tell({
    text: `${actor.name} ${found ? 'touches' : 'cannot touch'} ${target.name}`,
    aside: roll.score,
    verdict: found ? 'Hit' : 'Miss',
    about: [actor.id, target.id],
    breakdown: [roll.lines],
  });
  const choices = [
    { value: 'attack', label: `Attack ${actor.name}` },
    { value: 'no', label: 'It holds back' },
  ];
  const label = `Does ${target.name} lash out?`;
  if (
    options.unaware &&
    ctx.ask({
      key: `opportunity ${target.id}`,
      about: target.id,
      label,
      detail: 'In melee, an unknown hand is a foe’s.',
      choices,
    }) === 'attack'
  )
    makeAttacks(
      ctx,
      target.id,
      [ctx.creature(actor.id)],
      'one',
      ctx.adjustments(`opportunity ${target.id}`, `${target.name}’s`, BLOW_OPTIONS),
    );
  return found;
}

/** Lays what the DM has typed of a spell or an item on its targets. The book has no list of either. */
export function workMagic(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  targets: readonly Fighter[],
  options: Values,
): void {
  const reached = options.touch ? targets.filter((target) => touches(ctx, actor, target, options)) : targets;
  if (reached.length === 0) return;
  for (const kind of ['harm', 'heal'] as const) {
    if (options[kind] === undefined) continue;
    const { total, lines } = rollAmount(ctx, String(options[kind]), {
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
  const modifiers = BOONS.flatMap((what) =>
    options[BOON_KEYS[what]] ? { what, amount: Number(options[BOON_KEYS[what]]) } : [],
  );
  if (modifiers.length === 0 && options.lasts === undefined) return;
  const span =
    options.lasts === undefined
      ? ({ kind: 'fight' } as const)
      : ({ kind: 'rounds', count: Number(options.lasts) } as const);
  for (const target of reached) {
    const name = String(options.spell ?? options.what ?? 'a spell');
    giveEffect(ctx, target.id, {
      name,
      source: actor.id,
      ongoing: null,
      duration: durationFor(ctx, span, target),
      modifiers,
    });
  }
}

const aimOfMagic = (options: Values): Aim => ({
  kind: WORKINGS.some(({ key }) => options[key] !== undefined) ? 'creatures' : 'none',
});

function requireOtherVictim(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  targets: Fighter[],
  { harm }: Values,
): void {
  const slip = harm !== undefined && whyNotItselfAlone(actor, targets);
  if (slip) ctx.forbid(slip);
}

function castSpell(ctx: StepContext<Sheet>, actor: Fighter, targets: Fighter[], options: Values): void {
  const title = `${actor.name} casts ${options.spell ?? 'a spell'}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`;
  begin(ctx, actor, 'cast', title, true);
  requireOtherVictim(ctx, actor, targets, options);
  const [first, second] = gripsOf(actor.sheet);
  const isFighting = stageOf(ctx.state) === 'fighting';
  if (isFighting && second && !first.weapon.bare && !second.weapon.bare)
    ctx.forbid(`${actor.name} has no hand free to cast with.`);
  for (const target of options.touch ? targets : [])
    if (target.id !== actor.id && !isWithinReach(ctx.state, actor, target))
      ctx.forbid(`${target.name} is out of ${actor.name}’s reach.`);
  if (options.rounds && isFighting)
    return declare(ctx, actor, {
      kind: 'cast',
      targets: targets.map(({ id }) => id),
      path: [],
      rounds: Number(options.rounds),
      options,
    });
  ctx.tell({ text: title, about: [actor, ...targets].map(({ id }) => id) });
  workMagic(ctx, actor, targets, options);
}

export const cast: Action<Sheet> = {
  key: 'cast',
  label: 'Cast a spell',
  help: 'Casts one spell, in melee too and at no cost to AC. Type what it does, and then choose on whom.',
  targeted: true,
  options: [nameField('spell', 'Spell'), ...WORKINGS, { ...ROUNDS, rare: true }],
  card: cardOf('cast', 'at once, or after the rounds that you give', 'none'),
  aim: (_state, _actor, options) => aimOfMagic(options),
  perform: (ctx, { actor, targets, options }) => castSpell(ctx, actor, targets, options),
};

export const touch: Action<Sheet> = {
  key: 'touch',
  label: 'Heal by touch',
  help: 'A friendly spell by touch. On one who is in melee it needs a hit on its normal AC, unless that one knows of it and is parrying or immobile.',
  targeted: true,
  options: [
    ...WORKINGS.map((field) => ({ ...field, rare: field.key !== 'heal' })),
    ...TOUCH_OPTIONS,
    { ...nameField('spell', 'Spell'), rare: true },
  ],
  card: cardOf('cast', 'at once', 'none'),
  perform: (ctx, { actor, targets, options }) =>
    castSpell(ctx, actor, targets, { spell: 'a touch spell', ...options, touch: true }),
};

export const item: Action<Sheet> = {
  key: 'item',
  label: 'Use an item',
  help: 'Works a magic item in place of one attack, or of all. It goes with a combat move, engaging, disengaging or a charge. Use it before the attacks that are left.',
  targeted: true,
  options: [
    nameField('what', 'Item'),
    {
      key: 'takes',
      label: 'In place of',
      kind: 'choice',
      blank: 'all attacks',
      choices: choicesOf({ primary: 'A primary attack', secondary: 'A secondary attack' }),
      wide: true,
    },
    ...WORKINGS,
  ],
  card: () => [
    { label: 'Moves', text: 'with any move that allows an attack' },
    { label: 'Attacks', text: 'any that the item leaves, and cannot parry' },
    { label: 'Resolves', text: 'at once' },
  ],
  aim: (_state, _actor, options) => aimOfMagic(options),
  perform(ctx, { actor, targets, options }) {
    const title = `${actor.name} uses ${options.what ?? 'an item'}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`;
    const takes = options.takes as 'primary' | 'secondary' | undefined;
    if (takes === 'secondary' && routineOf(actor).secondary === 0)
      refuse(`${actor.name} has no secondary attack to give up.`);
    if (combatStateOf(actor).itemTook) ctx.forbid(`${actor.name} has used an item this round.`);
    begin(ctx, actor, 'item', title, true);
    requireOtherVictim(ctx, actor, targets, options);
    if (stageOf(ctx.state) === 'fighting')
      changeCombatState(ctx, actor.id, takes ? { itemTook: takes } : { arms: 'used' });
    ctx.tell({ text: title, about: [actor, ...targets].map(({ id }) => id) });
    workMagic(ctx, actor, targets, options);
  },
};
