import { clamp } from '../clamp';
import { parseFormula, type Formula } from '../dice/notation';
import { refuse } from '../refusal';
import { fromTo, namesOf } from '../text';
import type { CommandOf } from './commands';
import { conditionsOf } from './conditions';
import { damageNoun, readDamageType, resistanceOf } from './damage-types';
import { leaveBehind } from './effects';
import type { Line } from './facts';
import type { RollRequest, Ruling } from './ruling';
import { batter, partTargets } from './scenery';
import { LIVES, type Creature, type Life } from './state';
import { bonusLines, makeRoll, planned, totalLine, totalOf } from './working';

export interface HpChange {
  /** Such as "12 → 3". */
  text: string;
  line: Line;
}

export function readAmount(text: string): Formula {
  if (text.trim() === '') refuse('Say how much: a number, or dice such as 2d6+3.');
  const formula = parseFormula(text);
  if (formula.dice.length === 0 && formula.flat < 0)
    refuse(`The amount cannot be negative, as ${text.trim()} is.`);
  return formula;
}

/** A number or dice. A plain number has no arithmetic to show. */
export function rollAmount<Sheet>(
  ruling: Ruling<Sheet>,
  text: string,
  request: RollRequest,
): { total: number; lines: Line[] } {
  const formula = readAmount(text);
  if (formula.dice.length === 0) return { total: formula.flat, lines: [] };
  const { total, lines } = makeRoll(ruling, planned(formula), request);
  return { total: Math.max(0, total), lines };
}

export function setHp<Sheet>(
  ruling: Ruling<Sheet>,
  { id, hp }: Creature,
  to: number,
  by: string | null,
): void {
  if (to !== hp) ruling.emit({ type: 'hpChanged', creature: id, from: hp, to, by });
}

export function setTempHp<Sheet>(ruling: Ruling<Sheet>, { id, tempHp }: Creature, to: number): void {
  if (to !== tempHp) ruling.emit({ type: 'tempHpChanged', creature: id, from: tempHp, to });
}

/** Takes off temporary HP first. The caller tells of it, and then calls `settleHarm`. */
export function hurt<Sheet>(ruling: Ruling<Sheet>, id: string, amount: number, by: string | null): HpChange {
  const creature = ruling.creature(id);
  const absorbed = Math.min(creature.tempHp, amount);
  const lowest = Math.min(creature.hp, ruling.system.lowestHp(ruling.state.house));
  const to = Math.max(lowest, creature.hp - (amount - absorbed));
  if (amount > 0) ruling.emit({ type: 'harmed', creature: id, amount, by });
  setTempHp(ruling, creature, creature.tempHp - absorbed);
  setHp(ruling, creature, to, by);
  const beyond = amount - absorbed - (creature.hp - to);
  const deeper = beyond > 0 ? ruling.system.overflow?.(ruling, id, beyond) : undefined;
  const text = [fromTo(creature.hp, to), ...(absorbed > 0 ? [`${absorbed} temp`] : []), deeper ?? []]
    .flat()
    .join(', ');
  return { text, line: { label: `${creature.name}: ${text}`, value: String(amount), tone: 'harm' } };
}

export function mend<Sheet>(ruling: Ruling<Sheet>, id: string, amount: number, by: string | null): HpChange {
  const creature = ruling.creature(id);
  const to = clamp(creature.hp + amount, creature.hp, creature.maxHp);
  setHp(ruling, creature, to, by);
  const text = fromTo(creature.hp, to);
  return {
    text,
    line: { label: `${creature.name}: ${text}`, value: String(to - creature.hp), tone: 'heal' },
  };
}

export function setLife<Sheet>(ruling: Ruling<Sheet>, id: string, to: Life): void {
  const creature = ruling.creature(id);
  if (to === creature.life) return;
  const before = conditionsOf(ruling.system, creature);
  ruling.emit({ type: 'lifeChanged', creature: id, from: creature.life, to });
  leaveBehind(ruling, id, before);
  const now = to === 'up' ? 'conscious again' : (ruling.system.derivedStatuses(ruling.creature(id))[0] ?? to);
  ruling.tell({ text: `${creature.name} is ${now}`, tone: to === 'up' ? 'heal' : 'harm', about: [id] });
}

/** Applies whatever a creature's hit points now mean in this game. */
export function settleLife<Sheet>(ruling: Ruling<Sheet>, id: string): void {
  setLife(ruling, id, ruling.system.lifeAt(ruling.creature(id), ruling.state.house));
}

/** As `settleLife`, but harm never leaves a creature better off than the DM had set it. */
export function settleHarm<Sheet>(ruling: Ruling<Sheet>, id: string): void {
  const creature = ruling.creature(id);
  const life = ruling.system.lifeAt(creature, ruling.state.house);
  if (LIVES.indexOf(life) > LIVES.indexOf(creature.life)) setLife(ruling, id, life);
}

/** The dead among many targets are passed over. Where all are dead, the DM must insist. */
function livingTargets<Sheet>(ruling: Ruling<Sheet>, ids: readonly string[]): Creature<Sheet>[] {
  const targets = ruling.targets(ids);
  const living = targets.filter(({ life }) => life !== 'dead');
  if (living.length > 0) return living;
  const names = namesOf(targets);
  ruling.object(
    `${names} ${targets.length === 1 ? 'is' : 'are'} dead, and the dead neither lose nor regain HP.`,
  );
  return targets;
}

function grantTempHp<Sheet>(ruling: Ruling<Sheet>, id: string, amount: number): HpChange {
  const creature = ruling.creature(id);
  setTempHp(ruling, creature, amount);
  const text = fromTo(creature.tempHp, amount);
  return { text, line: totalLine(`${creature.name}, temporary HP`, amount) };
}

/** Damage that no armour lessens. `lines` are the arithmetic that led to its amount. */
interface Damage {
  amount: number;
  lines: Line[];
  /** Without a type, no resistance meets it. */
  type: string | undefined;
  by: string | null;
  /** What the log says after the figure, such as "fire damage". */
  wording: string;
}

/** Deals damage after resistance, tells of it, and applies what follows. */
export function dealDamage<Sheet>(ruling: Ruling<Sheet>, id: string, damage: Damage): void {
  const { amount, lines, type, by, wording } = damage;
  const target = ruling.creature(id);
  const resistance = type ? resistanceOf(ruling.system, ruling.state, target, amount, type) : [];
  const dealt = Math.max(0, amount + totalOf(resistance));
  const change = hurt(ruling, id, dealt, by);
  const start =
    lines.length === 0 && resistance.length > 0 ? [{ label: 'Damage', value: String(amount) }] : lines;
  const difference = dealt < amount ? `${amount - dealt} resisted` : `${dealt - amount} more for a weakness`;
  ruling.tell({
    text: `${target.name} takes ${dealt}${wording}${dealt === amount ? '' : ` (${difference})`}`,
    aside: change.text,
    about: [id],
    ...(start.length > 0 && { working: [[...start, ...bonusLines(resistance), change.line]] }),
  });
  settleHarm(ruling, id);
}

/** Names the step, and rolls its amount once for all its targets. */
function rollForAll<Sheet>(
  ruling: Ruling<Sheet>,
  command: CommandOf<'damage' | 'heal' | 'temp'>,
  noun: string,
  targets: readonly { name: string }[],
): { total: number; lines: Line[] } {
  const names = namesOf(targets);
  const share = command.type === 'damage' && command.half ? 'Half of ' : '';
  ruling.name(`${share}${command.amount.trim()} ${noun} to ${names}`);
  return rollAmount(ruling, command.amount, {
    purpose: command.type,
    subject: null,
    label: `The ${noun} to ${names}`,
  });
}

/** Half is taken first, rounded down, and resistance then meets what is left. */
function damageByHand<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'damage'>): void {
  const { creatures, scenery } = partTargets(ruling.state, command.targets);
  const type = readDamageType(ruling.system, ruling.state, command.damageType);
  const targets = scenery.length > 0 && creatures.length === 0 ? [] : livingTargets(ruling, creatures);
  const rolled = rollForAll(ruling, command, damageNoun(type), [...targets, ...scenery]);
  const amount = command.half ? Math.floor(rolled.total / 2) : rolled.total;
  const halving = command.half ? [{ label: `Half of ${rolled.total}`, value: String(amount) }] : [];
  const wording = `${type ? ` ${damageNoun(type)}` : ''}${command.half ? `, half of ${rolled.total}` : ''}`;
  const damage = {
    amount,
    lines: [...rolled.lines, ...halving],
    type,
    by: ruling.state.fight.active,
    wording,
  };
  for (const { id } of targets) dealDamage(ruling, id, damage);
  for (const thing of scenery)
    batter(ruling, thing, amount, { text: `${thing.name} takes ${amount}${wording}`, about: [] });
}

const GAINS = {
  heal: { noun: 'healing', change: mend, told: (name: string, n: number) => `${name} is healed for ${n}` },
  temp: {
    noun: 'temporary HP',
    change: grantTempHp,
    told: (name: string, n: number) => `${name} has ${n} temporary HP`,
  },
};

/** Damage, healing or temporary HP as the DM gives it. */
export function changeHp<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'damage' | 'heal' | 'temp'>): void {
  if (command.type === 'damage') return damageByHand(ruling, command);
  const { noun, change, told } = GAINS[command.type];
  const { creatures, scenery } = partTargets(ruling.state, command.targets);
  if (scenery.length > 0) refuse('Scenery can only be damaged.');
  const targets = livingTargets(ruling, creatures);
  const { total, lines } = rollForAll(ruling, command, noun, targets);
  for (const { id, name } of targets) {
    const { text, line } = change(ruling, id, total, ruling.state.fight.active);
    ruling.tell({
      text: told(name, total),
      aside: text,
      about: [id],
      ...(lines.length > 0 && { working: [[...lines, line]] }),
    });
    if (command.type === 'heal') settleLife(ruling, id);
  }
}
