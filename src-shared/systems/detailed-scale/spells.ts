import { decree } from '../../play/checks';
import { hasEffect } from '../../play/conditions';
import { durationFor, giveEffect, LONGEST_CONDITION_NAME } from '../../play/effects';
import { choicesOf, type Field } from '../../play/fields';
import { hurt, mend, rollAmount, settleHarm, settleLife } from '../../play/health';
import { whyNotItselfAlone } from '../../play/own-target';
import type { Ruling } from '../../play/ruling';
import { stageOf, type Values } from '../../play/state';
import type { Action, Aim } from '../../play/system';
import { refuse } from '../../refusal';
import { namesOf } from '../../text';
import { normalParts } from './armour-class';
import { makeAttacks, routineOf } from './attack';
import { BLOW_OPTIONS, hitBonuses, MODIFIER, OUTCOME, rollToHit } from './blows';
import { SMALL } from './fields';
import { engagedWith, isWithinReach } from './ground';
import { begin, cardOf } from './options';
import { declare } from './phased';
import { changePosture, postureOf } from './posture';
import { BOONS, holding, type Fighter, type Sheet } from './sheet';
import { gripsOf } from './style';

export const ROUNDS: Field = {
  key: 'rounds',
  label: 'Rounds it takes',
  kind: 'number',
  min: 1,
  max: 99,
  blank: 'none',
  help: 'It ends in segment 0 of the last of them.',
};

const BOON_KEYS = { 'to hit': 'hit', damage: 'bonus-damage', AC: 'ac', initiative: 'initiative' } as const;

const WORKINGS: readonly Field[] = [
  { key: 'heal', label: 'Heals', kind: 'dice', blank: 'nothing' },
  { key: 'harm', label: 'Harms', kind: 'dice', blank: 'nothing' },
  ...BOONS.map((what): Field => ({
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

const TOUCH_OPTIONS: readonly Field[] = [
  {
    key: 'unaware',
    label: 'It is unaware',
    kind: 'toggle',
    help: 'The one who is touched does not know that it is a friend.',
  },
  { ...MODIFIER, rare: true },
  OUTCOME,
];

const nameField = (key: string, label: string): Field => ({
  key,
  label,
  kind: 'text',
  longest: LONGEST_CONDITION_NAME,
  blank: 'unnamed',
  wide: true,
});

/** A friendly touch on one who is in melee must find its mark, unless that one is ready for it or cannot move. */
function touches(ruling: Ruling<Sheet>, actor: Fighter, target: Fighter, options: Values): boolean {
  const isStill = postureOf(target).arms === 'parrying' || hasEffect(target, 'immobile');
  if (
    target.id === actor.id ||
    engagedWith(ruling.state, target).length === 0 ||
    (isStill && !options.unaware)
  )
    return true;

  if (options.outcome) decree(ruling);
  const [hand] = gripsOf({ ...actor.sheet, primary: holding('hand') });
  const bonuses = hitBonuses({ ...actor, sheet: { ...actor.sheet, expertise: [0, 0, 0] } }, hand, options);
  const roll = rollToHit(
    ruling,
    { actor: actor.id, key: `touch ${target.id}`, role: 'Touch', options },
    bonuses,
    normalParts(target, ruling.state.house),
    false,
  );
  const found = roll.outcome !== 'miss';
  ruling.tell({
    text: `${actor.name} ${found ? 'touches' : 'cannot touch'} ${target.name}`,
    aside: roll.score,
    verdict: found ? 'Hit' : 'Miss',
    about: [actor.id, target.id],
    working: [roll.lines],
  });
  const choices = [
    { value: 'attack', label: `Attack ${actor.name}` },
    { value: 'no', label: 'It holds back' },
  ];
  const label = `Does ${target.name} lash out?`;
  if (
    options.unaware &&
    ruling.ask({
      key: `opportunity ${target.id}`,
      about: target.id,
      label,
      detail: 'In melee, an unknown hand is a foe’s.',
      choices,
    }) === 'attack'
  )
    makeAttacks(
      ruling,
      target.id,
      [ruling.creature(actor.id)],
      'one',
      ruling.adjustments(`opportunity ${target.id}`, `${target.name}’s`, BLOW_OPTIONS),
    );
  return found;
}

/** Lays what the DM has typed of a spell or an item on its targets. The book has no list of either. */
export function workMagic(
  ruling: Ruling<Sheet>,
  actor: Fighter,
  targets: readonly Fighter[],
  options: Values,
): void {
  const reached = options.touch
    ? targets.filter((target) => touches(ruling, actor, target, options))
    : targets;
  if (reached.length === 0) return;
  for (const kind of ['harm', 'heal'] as const) {
    if (options[kind] === undefined) continue;
    const { total, lines } = rollAmount(ruling, String(options[kind]), {
      purpose: kind,
      subject: actor.id,
      label: `${actor.name}’s ${kind === 'heal' ? 'healing' : 'damage'}`,
    });
    for (const { id, name } of reached.filter((each) => ruling.creature(each.id).life !== 'dead')) {
      const { text, line } = (kind === 'heal' ? mend : hurt)(ruling, id, total, actor.id);
      ruling.tell({
        text: `${name} ${kind === 'heal' ? 'is healed for' : 'takes'} ${total}`,
        aside: text,
        about: [id],
        ...(lines.length > 0 && { working: [[...lines, line]] }),
      });
      (kind === 'heal' ? settleLife : settleHarm)(ruling, id);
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
    giveEffect(ruling, target.id, {
      name,
      source: actor.id,
      ongoing: null,
      duration: durationFor(ruling, span, target),
      modifiers,
    });
  }
}

const aimOfMagic = (options: Values): Aim => ({
  kind: WORKINGS.some(({ key }) => options[key] !== undefined) ? 'creatures' : 'none',
});

function requireOtherVictim(
  ruling: Ruling<Sheet>,
  actor: Fighter,
  targets: Fighter[],
  { harm }: Values,
): void {
  const slip = harm !== undefined && whyNotItselfAlone(actor, targets);
  if (slip) ruling.object(slip);
}

function castSpell(ruling: Ruling<Sheet>, actor: Fighter, targets: Fighter[], options: Values): void {
  const title = `${actor.name} casts ${options.spell ?? 'a spell'}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`;
  begin(ruling, actor, 'cast', title, true);
  requireOtherVictim(ruling, actor, targets, options);
  const [first, second] = gripsOf(actor.sheet);
  const isFighting = stageOf(ruling.state) === 'fighting';
  if (isFighting && second && !first.weapon.bare && !second.weapon.bare)
    ruling.object(`${actor.name} has no hand free to cast with.`);
  for (const target of options.touch ? targets : [])
    if (target.id !== actor.id && !isWithinReach(ruling.state, actor, target))
      ruling.object(`${target.name} is out of ${actor.name}’s reach.`);
  if (options.rounds && isFighting)
    return declare(ruling, actor, {
      kind: 'cast',
      targets: targets.map(({ id }) => id),
      path: [],
      rounds: Number(options.rounds),
      options,
    });
  ruling.tell({ text: title, about: [actor, ...targets].map(({ id }) => id) });
  workMagic(ruling, actor, targets, options);
}

export const cast: Action<Sheet> = {
  key: 'cast',
  label: 'Cast a spell',
  help: 'Casts one spell, in melee too and at no cost to AC. Type what it does, and then choose on whom.',
  targeted: true,
  options: [nameField('spell', 'Spell'), ...WORKINGS, { ...ROUNDS, rare: true }],
  card: cardOf('cast', 'at once, or after the rounds that you give', 'none'),
  aim: (_state, _actor, options) => aimOfMagic(options),
  perform: (ruling, { actor, targets, options }) => castSpell(ruling, actor, targets, options),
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
  perform: (ruling, { actor, targets, options }) =>
    castSpell(ruling, actor, targets, { spell: 'a touch spell', ...options, touch: true }),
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
  perform(ruling, { actor, targets, options }) {
    const title = `${actor.name} uses ${options.what ?? 'an item'}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`;
    const takes = options.takes as 'primary' | 'secondary' | undefined;
    if (takes === 'secondary' && routineOf(actor).secondary === 0)
      refuse(`${actor.name} has no secondary attack to give up.`);
    if (postureOf(actor).itemTook) ruling.object(`${actor.name} has used an item this round.`);
    begin(ruling, actor, 'item', title, true);
    requireOtherVictim(ruling, actor, targets, options);
    if (stageOf(ruling.state) === 'fighting')
      changePosture(ruling, actor.id, takes ? { itemTook: takes } : { arms: 'used' });
    ruling.tell({ text: title, about: [actor, ...targets].map(({ id }) => id) });
    workMagic(ruling, actor, targets, options);
  },
};
