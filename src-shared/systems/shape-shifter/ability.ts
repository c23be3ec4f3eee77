import { uniq, upperFirst } from 'es-toolkit';
import { setInitiative } from '../../features/fight/order';
import type { RawFields } from '../../forms/values';
import { abilityKey } from '../../rules/abilities';
import type { StepContext } from '../../rules/context';
import { giveEffect } from '../../rules/effects';
import { restoreHp as heal, hurt, rollAmount, settleHarm, settleLife } from '../../rules/health';
import { whyNotItselfAlone } from '../../rules/own-target';
import type { Action, Use } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { namesOf, signed } from '../../util/text';
import { readAbility, type Ability } from './ability-form';
import { durationOf } from './durations';
import { initiativeBonus } from './initiative';
import type { Combatant, Sheet } from './sheet';
import { openWindow, WINDOWS } from './timing';
import { spendUse, usesLeft } from './uses';
import { requireWindow } from './windows';

const givesEffects = ({ modifiers, condition }: Ability): boolean => modifiers.length > 0 || condition !== '';

const isAimed = (ability: Ability): boolean =>
  !ability.self && (ability.damage !== '' || ability.healing !== '' || givesEffects(ability));

const AMOUNTS = {
  damage: { change: hurt, settle: settleHarm, verb: 'takes' },
  healing: { change: heal, settle: settleLife, verb: 'is healed for' },
};

/** One roll serves all the targets. */
function changeHitPoints(
  ctx: StepContext<Sheet>,
  actor: Combatant,
  targets: readonly Combatant[],
  ability: Ability,
  kind: keyof typeof AMOUNTS,
): void {
  if (ability[kind] === '') return;
  const { change, settle, verb } = AMOUNTS[kind];
  const { total, lines } = rollAmount(ctx, ability[kind], {
    purpose: kind,
    subject: actor.id,
    label: `The ${kind} of ${ability.name}`,
  });
  for (const { id, name } of targets) {
    const { text, line } = change(ctx, id, total, actor.id);
    ctx.tell({ text: `${name} ${verb} ${total}`, aside: text, about: [id], breakdown: [[...lines, line]] });
    settle(ctx, id);
  }
}

/** Playing an ability again renews what it gave, and does not add to it. */
function giveEffects(ctx: StepContext<Sheet>, actor: Combatant, target: Combatant, ability: Ability): void {
  const { name, modifiers, condition } = ability;
  const common = { source: actor.id, ongoing: null, ...durationOf(ctx, ability, target) };
  for (const old of ctx.creature(target.id).effects) {
    if (old.source === actor.id && [name, condition].includes(old.name))
      ctx.emit({ type: 'effectEnded', creature: target.id, effect: old.id });
  }
  if (modifiers.length > 0) giveEffect(ctx, target.id, { ...common, name, modifiers });
  if (condition) giveEffect(ctx, target.id, { ...common, name: condition });
}

/** A bonus to initiative also moves a total that is already on the table. */
function shiftInitiative(ctx: StepContext<Sheet>, before: Combatant): void {
  const total = ctx.state.fight.initiative[before.id];
  const gained = initiativeBonus(ctx.creature(before.id)) - initiativeBonus(before);
  if (total === undefined || gained === 0) return;
  setInitiative(ctx, {
    type: 'initiative',
    totals: [{ creature: before.id, total: String(total + gained) }],
  });
}

function play(ctx: StepContext<Sheet>, use: Use<Sheet>, ability: Ability): void {
  const { actor } = use;
  if (use.scenery.length > 0 || use.tiles.length > 0) refuse(`${ability.name} is played on creatures.`);
  const targets = isAimed(ability) ? use.targets : [actor];
  const title = `${actor.name} plays ${ability.name}${isAimed(ability) ? ` on ${namesOf(targets)}` : ''}`;
  ctx.name(title);
  requireWindow(ctx, actor, targets, ability);
  for (const { name, life } of use.targets) if (life === 'dead') ctx.forbid(`${name} is dead.`);
  const objection = isAimed(ability) && ability.damage !== '' && whyNotItselfAlone(actor, targets);
  if (objection) ctx.forbid(objection);
  spendUse(ctx, actor, ability);
  ctx.tell({
    text: ability.text ? `${title}: ${ability.text}` : title,
    about: uniq([actor, ...targets].map(({ id }) => id)),
  });
  changeHitPoints(ctx, actor, targets, ability, 'damage');
  changeHitPoints(ctx, actor, targets, ability, 'healing');
  for (const target of givesEffects(ability) ? targets : []) {
    giveEffects(ctx, actor, target, ability);
    shiftInitiative(ctx, target);
  }
}

const ENDS = {
  turn: 'Until its bearer’s next turn ends',
  fight: 'Until the fight ends',
  lasting: 'Until removed',
};

function lastsText({ lasts }: Ability): string {
  if (typeof lasts !== 'number') return ENDS[lasts];
  return lasts === 1 ? 'Until the round ends' : `${lasts} rounds, counting the one it is played in`;
}

function cardOf(ability: Ability): { label: string; text: string }[] {
  const { timing, uses, per, self, damage, healing, modifiers, condition, text } = ability;
  const lines = {
    Window: upperFirst(WINDOWS[timing]),
    Uses: uses === null ? 'Any number' : `${uses} ${per === 'rest' ? 'between rests' : `a ${per}`}`,
    On: self ? 'Itself' : isAimed(ability) ? 'Creatures that you choose' : '',
    Damage: damage,
    Healing: healing,
    Gives: [...modifiers.map(({ what, amount }) => `${signed(amount)} ${what}`), condition]
      .filter(Boolean)
      .join(', '),
    Lasts: givesEffects(ability) ? lastsText(ability) : '',
    Also: text,
  };
  return Object.entries(lines).flatMap(([label, wording]) => (wording ? { label, text: wording } : []));
}

export function standingOf(actor: Combatant, ability: Ability): string | undefined {
  const left = usesLeft(actor, ability);
  return ability.uses === null ? undefined : left === 0 ? 'spent' : `${left} left`;
}

export function abilityAction(raw: RawFields): Action<Sheet> {
  const ability = readAbility(raw);
  return {
    key: abilityKey(ability.name),
    label: ability.name,
    help: ability.text || `Played ${WINDOWS[ability.timing]}.`,
    targeted: isAimed(ability),
    options: [],
    card: () => cardOf(ability),
    standing: (actor) => standingOf(actor, ability),
    relevant: (_actor, state) => openWindow(state) === ability.timing,
    perform: (ctx, use) => play(ctx, use, ability),
  };
}
