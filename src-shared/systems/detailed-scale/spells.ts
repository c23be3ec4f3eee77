/** Casting a spell, healing in combat by touch, and using a magic item. */
import { pick } from 'es-toolkit';
import { defineFields, sharing, type Read } from '../../forms/define';
import { toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Activity, Part } from '../../model/activity';
import { findCreature, stageOf } from '../../model/state';
import { useActivity } from '../../rules/abilities';
import { whyIllegal } from '../../rules/activity/legality';
import { carryOut, play } from '../../rules/activity/perform';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { readAmount } from '../../rules/health';
import { whyNotItselfAlone } from '../../rules/own-target';
import { defineAction, type Action, type Aim } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { askWhether } from './ask';
import { makeAttacks, routineOf } from './attack';
import { playedOn, playStrike, requestOf, TOUCH, type Played, type Strike } from './attack-roll';
import { cardOf, requireAble, requireTurnOrHold, takeOption } from './combat-options';
import { changeCombatState, combatStateOf, type CombatState, type Plan } from './combat-state';
import { engagedWith, isWithinReach } from './engagement';
import { gripsOf } from './fighting-style';
import { adjustmentsFor, ATTACK_SPECS, CAST_SPECS, MAGIC_SPECS, type PlanOptions } from './option-fields';
import { declarePlan } from './phased-actions';
import type { Fighter, Sheet } from './sheet';
import { settingsOf, TAKES } from './terms';

const TOUCH_SPECS = {
  unaware: toggle('It is unaware', { help: 'The one who is touched does not know that it is a friend.' }),
  ...sharing({ rare: true }, pick(ATTACK_SPECS, ['mod', 'outcome'])),
};
export const TOUCH_FIELDS = defineFields(TOUCH_SPECS);

/** Takes the combat option of an ability, a spell or an item. Outside a fight nothing is counted. */
export function payFor(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  cost: string,
  takes?: CombatState['itemTook'],
): void {
  const { id, name, sheet } = actor;
  if (takes === 'secondary' && routineOf(actor).secondary === 0)
    refuse(`${name} has no secondary attack to give up.`);
  if (cost === 'free' || stageOf(ctx.state) !== 'fighting') return requireAble(ctx, actor);
  if (cost !== 'spell' && combatStateOf(actor).itemTook) ctx.forbid(`${name} has used an item this round.`);
  requireTurnOrHold(ctx, actor);
  takeOption(ctx, id, cost === 'spell' ? 'cast' : cost === 'item' ? 'item' : 'attack');
  if (cost === 'item') changeCombatState(ctx, id, takes ? { itemTook: takes } : { arms: 'used' });
  const [first, second] = gripsOf(sheet);
  if (cost === 'spell' && second && !first.weapon.bare && !second.weapon.bare)
    ctx.forbid(`${name} has no hand free to cast with.`);
}

/** A touch-heal in melee needs a hit, unless the target is ready or immobile, and may draw an attack of opportunity. */
export function rollTouch(
  ctx: StepContext<Sheet>,
  actor: Fighter,
  target: Fighter,
  options: Values,
): boolean {
  const isStill = combatStateOf(target).arms === 'parrying' || hasEffect(target, 'immobile');
  if (target.id === actor.id || engagedWith(ctx.state, target).length === 0 || (isStill && !options.unaware))
    return true;

  const strike: Strike = { key: `touch ${target.id}`, role: 'Touch' };
  const headline: Played['headline'] = (name, hits) =>
    `${actor.name} ${hits ? 'touches' : 'cannot touch'} ${name}`;
  // It is no blow, so it sets off neither the friend's reactions nor the healer's.
  playStrike(ctx, { ...playedOn(TOUCH, actor, [target], options), headline, isIncidental: true }, strike);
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
  return !!strike.hits;
}

const MODIFIER_FIELDS = [
  ['to hit', 'hit'],
  ['damage', 'bonus-damage'],
  ['AC', 'ac'],
  ['initiative', 'initiative'],
] as const;

/** Plays what the DM has typed for a spell or an item, as an activity that is made for this one use. */
function playTyped(ctx: StepContext<Sheet>, actor: Fighter, targets: Fighter[], options: PlanOptions): void {
  const { harm, heal, lasts: count, spell, what } = options;
  const name = spell ?? what ?? 'a spell';
  const modifiers = MODIFIER_FIELDS.map(([what, key]) => ({ what, amount: options[key] ?? 0 })).filter(
    ({ amount }) => amount !== 0,
  );
  const effect: Part[] = [];
  if (harm) effect.push({ kind: 'damage', amount: { formula: harm }, type: 'magic' });
  if (heal) effect.push({ kind: 'heal', amount: { formula: heal } });
  if (modifiers.length > 0 || count)
    effect.push({ kind: 'condition', name, lasts: count ? { kind: 'rounds', count } : { kind: 'fight' } });
  const use: Played = {
    ...playedOn({ name, effect }, actor, targets, {}),
    modifiers,
    isIncidental: true,
    requestFor: (_usual, roll) => requestOf(actor, roll === 'healing' ? 'heal' : 'harm', roll),
  };
  play(ctx, use);
}

/** An ability with a casting time is a phased action in a fight. Its use is spent only once it is complete. */
export const withCastingTime =
  (activity: Activity): Action<Sheet>['perform'] =>
  (ctx, declared) => {
    const { actor, targets, scenery, tiles, options } = declared;
    if (stageOf(ctx.state) !== 'fighting') return useActivity(ctx, activity, declared);
    ctx.name(`${actor.name} casts ${activity.name}`);
    payFor(ctx, actor, 'spell');
    const objection = whyIllegal(ctx.system, ctx.state, activity, declared);
    if (objection) ctx.forbid(objection);
    declarePlan(ctx, actor, {
      kind: 'cast',
      targets: targets.map(({ id }) => id),
      path: [],
      rounds: settingsOf(activity).rounds ?? 1,
      options: { spell: activity.name },
      ability: { activity, scenery: scenery.map(({ id }) => id), tiles: [...tiles], options },
    });
  };

/** Plays a spell whose casting time is up, on those of its targets that it can still reach. */
export function completeSpell(ctx: StepContext<Sheet>, actor: Fighter, plan: Plan): void {
  const { system, state } = ctx;
  const named = plan.targets.flatMap((id) => findCreature(state, id) ?? []);
  if (!plan.ability) return playTyped(ctx, actor, named, plan.options);
  const { activity, scenery: things, ...aim } = plan.ability;
  const scenery = state.field?.scenery.filter(({ id }) => things.includes(id)) ?? [];
  const whyNot = (targets: Fighter[]): string | undefined =>
    whyIllegal(system, state, activity, { ...aim, actor, targets, scenery });
  const targets = named.filter((target) => !whyNot([target]));
  if (whyNot(targets) || (plan.targets.length > 0 && targets.length === 0))
    return ctx.tell({ text: `${actor.name}’s ${activity.name} comes to nothing`, about: [actor.id] });
  carryOut(ctx, activity, { ...aim, actor, targets, scenery });
}

const aimOfMagic = (_state: unknown, _actor: Fighter, options: PlanOptions): Aim => ({
  kind: Object.keys(MAGIC_SPECS).some((key) => key in options) ? 'creatures' : 'none',
});

/** `touch` is set by the touch action, and is no field. */
type MagicOptions = PlanOptions & { touch?: boolean; takes?: CombatState['itemTook'] };

function useTyped(
  ctx: StepContext<Sheet>,
  cost: 'spell' | 'item',
  actor: Fighter,
  targets: Fighter[],
  options: MagicOptions,
): void {
  const { spell = 'a spell', what = 'an item', harm, heal, rounds, touch, takes } = options;
  const ids = targets.map(({ id }) => id);
  const title = `${actor.name} ${cost === 'spell' ? `casts ${spell}` : `uses ${what}`}${ids.length > 0 ? ` on ${namesOf(targets)}` : ''}`;
  for (const amount of [harm, heal]) if (amount) readAmount(amount);
  ctx.name(title);
  payFor(ctx, actor, cost, takes);
  const slip = harm !== undefined && whyNotItselfAlone(actor, targets);
  if (slip) ctx.forbid(slip);
  for (const target of touch ? targets : [])
    if (target.id !== actor.id && !isWithinReach(ctx.state, actor, target))
      ctx.forbid(`${target.name} is out of ${actor.name}’s reach.`);
  if (rounds && stageOf(ctx.state) === 'fighting')
    return declarePlan(ctx, actor, { kind: 'cast', targets: ids, path: [], rounds, options });
  ctx.tell({ text: title, about: [actor.id, ...ids] });
  playTyped(
    ctx,
    actor,
    touch ? targets.filter((each) => rollTouch(ctx, actor, each, options)) : targets,
    options,
  );
}

export const cast = defineAction<Sheet, MagicOptions>({
  key: 'cast',
  label: 'Cast a spell',
  help: 'Casts one spell, in melee too and at no cost to AC. Type what it does, and then choose on whom.',
  targeted: true,
  options: defineFields(CAST_SPECS),
  card: cardOf('cast', 'at once, or after the rounds that you give', 'none'),
  aim: aimOfMagic,
  perform: (ctx, { actor, targets, options }) => useTyped(ctx, 'spell', actor, targets, options),
});

export const touch = defineAction<Sheet, MagicOptions>({
  key: 'touch',
  label: 'Heal by touch',
  help: 'A friendly spell by touch. On one who is in melee it needs a hit on its normal AC, unless that one knows of it and is parrying or immobile.',
  targeted: true,
  options: defineFields({
    ...sharing({ rare: true }, MAGIC_SPECS),
    heal: MAGIC_SPECS.heal,
    ...TOUCH_SPECS,
    spell: { ...CAST_SPECS.spell, rare: true },
  }),
  card: cardOf('cast', 'at once', 'none'),
  perform: (ctx, { actor, targets, options }) =>
    useTyped(ctx, 'spell', actor, targets, { spell: 'a touch spell', ...options, touch: true }),
});

const ITEM_FIELDS = defineFields({
  what: { ...CAST_SPECS.spell, label: 'Item' },
  takes: { ...TAKES, wide: true },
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
  aim: aimOfMagic,
  perform: (ctx, { actor, targets, options }) => useTyped(ctx, 'item', actor, targets, options),
});
