/** Plays the game's own parts that wound, mend or guard. */

import { parseFormula } from '../../../dice/notation';
import type { Activity, Part } from '../../../model/activity';
import { areEnemies, type Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { HOUR } from '../../../model/time';
import { giveFrom } from '../../../rules/activity/parts';
import { makeRoll, planned } from '../../../rules/breakdown';
import { heal } from '../../../rules/damage';
import { endEffectsWhere } from '../../../rules/effects';
import { setHp, setLife, settleHarm } from '../../../rules/health';
import { modifiersOf } from '../../../rules/modifiers';
import { refitMaximum } from '../../../rules/refit';
import type { ActivityUse } from '../../../rules/system/activities';
import type { Bonus } from '../../../rules/system/rolls';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import { isImmune } from '../creature/defences';
import { changeExhaustion, EXHAUSTION, exhaustionOf, FATAL_EXHAUSTION } from '../creature/exhaustion';
import { OWNERS } from '../creature/owners';
import { has } from '../creature/statuses';
import { is2024 } from '../house';
import { isWeaponAttack } from '../rolls/blow';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';
import { modifierOf, SCORES } from '../words/scores';
import { dealtOfType, harmsIn } from './damage';
import { stabilise } from './dying';
import { empoweredFigure, markedFigure } from './extra-damage';
import { kill, lowerMaximum } from './maximum';
import { applierOf, type Playing, type Plays } from './playing';

function roll({ ctx, use: { actor, activity }, part }: Playing, dice: string): number {
  const request = { purpose: part.name, subject: actor.id, label: `${actor.name}’s ${activity.name}` };
  return Math.max(0, makeRoll(ctx, planned(parseFormula(dice)), request).total);
}

/** The user's latest damage, to the bearer unless that is the user itself. */
function dealt({ ctx, use: { actor }, bearer }: Playing, type: string): number {
  const harm = harmsIn(ctx).findLast(
    ({ before, by }) => by === actor.id && (bearer.id === by || before.id === bearer.id),
  );
  return harm ? dealtOfType(ctx, harm, type) : 0;
}

function leech({ ctx, use: { actor } }: Playing, amount: number): void {
  if (amount > 0 && ctx.creature(actor.id).life !== 'dead')
    heal(ctx, { target: actor.id, amount, by: actor.id });
}

function give({ ctx, use, part, bearer }: Playing, effect: Partial<Effect>): void {
  giveFrom(ctx, use, bearer, part, { name: use.activity.name, ...effect });
}

/** A drain with a time of its own never kills, and ends as a disease does. */
function drain(playing: Playing, type: string): void {
  const { ctx, part, bearer } = playing;
  const amount = dealt(playing, type);
  if (!part.lasts) return lowerMaximum(ctx, bearer.id, amount);
  if (amount <= 0 || has(bearer, 'steady maximum')) return;
  give(playing, { name: 'diseased', maxHp: -Math.min(amount, bearer.maxHp - 1) });
  refitMaximum(ctx, bearer.id);
}

/** A score counts only through its modifier, so the difference is added to the rolls that go by it. */
function setScores(playing: Playing, names: string, to: string): void {
  const modifiers = SCORES.filter((score) => names.split(' or ').includes(score)).flatMap((score) => {
    const amount = modifierOf(Number(to)) - modifierOf(playing.bearer.sheet[score]);
    return ['saves', 'checks'].map((roll) => ({ what: `${score} ${roll}`, amount }));
  });
  give({ ...playing, part: { lasts: { kind: 'lasting' }, ...playing.part } }, { modifiers });
}

const HALVED = 'takes half';
const LESSENED = 'damage taken';

/** A reaction that is aimed at the attacker still guards its user. */
function guard({ ctx, use, bearer }: Playing, effect: Partial<Effect>): void {
  const guarded = areEnemies(bearer, use.actor) ? ctx.creature(use.actor.id) : bearer;
  const ending = { kind: 'own', lasts: { kind: 'this-turn' }, endsOn: 'attacked' } as const;
  giveFrom(ctx, use, guarded, ending, { name: use.activity.name, ...effect });
}

export const immunityName = ({ name }: Activity): string => `immune to ${name}`;

function revive({ ctx, bearer }: Playing, hp: string): void {
  const { id, name, maxHp } = bearer;
  if (bearer.life !== 'dead') return ctx.tell({ text: `${name} is not dead`, about: [id] });
  if (is2024(ctx.state.house) || exhaustionOf(bearer) >= FATAL_EXHAUSTION) changeExhaustion(ctx, id, -1);
  setHp(ctx, bearer, Math.min(maxHp, Math.max(1, Number(hp))), null);
  setLife(ctx, id, 'up');
}

const PLAYS: Plays = {
  exhaustion({ ctx, bearer }, levels) {
    if (isImmune(bearer, EXHAUSTION))
      ctx.tell({ text: `${bearer.name} is not exhausted`, aside: 'immune', about: [bearer.id] });
    else changeExhaustion(ctx, bearer.id, Number(levels));
  },
  'less exhaustion': ({ ctx, bearer }, levels) => changeExhaustion(ctx, bearer.id, -Number(levels)),
  drain,
  'lower maximum': (playing, dice) => lowerMaximum(playing.ctx, playing.bearer.id, roll(playing, dice)),
  'raise maximum'(playing, by) {
    const { ctx, use, part, bearer } = playing;
    // Two castings of one spell do not add up.
    const old = bearer.effects.find(({ name, maxHp }) => name === use.activity.name && maxHp);
    if (old) ctx.emit({ type: 'effectEnded', creature: bearer.id, effect: old.id });
    give(
      { ...playing, part: { lasts: { kind: 'lasting' }, ...part } },
      { maxHp: Math.max(Number(by), old?.maxHp ?? 0) },
    );
    refitMaximum(ctx, bearer.id);
    const amount = ctx.creature(bearer.id).maxHp - bearer.maxHp;
    if (amount > 0) heal(ctx, { target: bearer.id, amount, by: use.actor.id });
  },
  leech: (playing, type) => leech(playing, dealt(playing, type)),
  'leech half': (playing, type) => leech(playing, Math.floor(dealt(playing, type) / 2)),
  'immune to this': (playing) =>
    give(
      {
        ...playing,
        use: { ...playing.use, activity: { name: playing.use.activity.name } },
        part: { lasts: { kind: 'time', seconds: 24 * HOUR }, ...playing.part },
      },
      { name: immunityName(playing.use.activity) },
    ),
  'immune to'(playing, names) {
    const types = names.split(' or ');
    give(playing, { resistances: types.map((type) => ({ type, by: 'all' })) });
    endEffectsWhere(
      playing.ctx,
      ({ name }, { id }) => id === playing.bearer.id && types.includes(normalized(name)),
    );
  },
  'drops to 0'({ ctx, use, bearer }) {
    ctx.tell({ text: `${bearer.name} drops to 0 hit points`, tone: 'harm', about: [bearer.id] });
    setHp(ctx, bearer, 0, use.actor.id);
    settleHarm(ctx, bearer.id);
  },
  dies: ({ ctx, bearer }) => kill(ctx, bearer.id),
  stabilises: ({ ctx, bearer }) => stabilise(ctx, bearer.id),
  revives: revive,
  'scores become': setScores,
  marked: (playing, dice, type) =>
    give(playing, { modifiers: [{ what: markedFigure(type), amount: 0, dice }] }),
  empowered: (playing, dice, type) =>
    give(playing, { modifiers: [{ what: empoweredFigure(type), amount: 0, dice }] }),
  'halves the hit': (playing) => guard(playing, { implies: [HALVED] }),
  'reduces the hit': (playing, dice) =>
    guard(playing, { modifiers: [{ what: LESSENED, amount: -roll(playing, dice) }] }),
};

export const applyHarmPart = applierOf(PLAYS);

export const reachesTheDead = (part: Part): boolean =>
  part.kind === 'own' && ['revives', 'leech', 'leech half'].includes(part.name);

/** One that is given by a later save spares its bearer only that save, which is played as an activity of its own. */
const givesImmunity = onceFor(({ hit = [], miss = [], effect = [] }: Activity): boolean =>
  [...hit, ...miss, ...effect].some((part) => valuesOf(part, 'immune to this')),
);

export const spares = ({ actor, activity }: ActivityUse<Sheet>, { effects }: Creature): boolean =>
  effects.length > 0 &&
  givesImmunity(activity) &&
  effects.some(({ name, source }) => source === actor.id && name === immunityName(activity));

/** What the attacker's weakness and the target's reactions take off an attack's damage. */
export function softening(
  { actor, activity }: ActivityUse<Sheet>,
  target: Creature<Sheet>,
  amount: number,
): Bonus[] {
  if (activity.test !== 'attack' || actor.effects.length + target.effects.length === 0) return [];
  const changes: Bonus[] = [];
  let left = amount;
  const take = (label: string, off: number): void => {
    changes.push({ label, value: -Math.min(left, off) });
    left = Math.max(0, left - off);
  };
  if (has(actor, 'half damage dealt') && isWeaponAttack(activity)) take('Deals half', Math.ceil(left / 2));
  for (const each of modifiersOf(OWNERS, target, LESSENED)) take(each.label, -each.amount);
  if (has(target, HALVED)) take('Takes half', Math.ceil(left / 2));
  return changes;
}
