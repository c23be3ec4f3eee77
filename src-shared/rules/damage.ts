/** Deals damage and heals. Each is one call, which logs it and drops or wakes the creature. */

import { hasHp, type Creature } from '../model/creature';
import type { Line, LogEntry } from '../model/log-entry';
import type { PlayState } from '../model/state';
import { fromTo } from '../util/text';
import { bonusLines, totalLine, totalOf } from './breakdown';
import type { StepContext } from './context';
import { endBetrayed, endEarly } from './effects';
import { hurt, restoreHp, setTempHp, settleHarm, settleLife } from './health';
import { healthWords } from './health-words';
import { resistanceOf } from './resistance';
import { rollSavesOnDamage } from './saves';
import type { HpChange } from './system/damage';
import type { Bonus } from './system/rolls';
import type { RuleSystem } from './system/system';

/** Damage of one type, before anything about its target is counted. */
export interface DamagePart {
  amount: number;
  /** Without a type, no resistance applies. */
  type?: string | undefined;
  /** Armour takes nothing off it. */
  true?: boolean | undefined;
  /** The arithmetic that led to its amount. */
  lines?: readonly Line[];
}

/**
 * Half is taken first, rounded down, and resistance then meets what is left. `label` names it in the arithmetic.
 * `before` is the sum of any parts that are halved along with it, whose odd point it takes up.
 */
export function halfOf(
  { amount, type, true: isTrue, lines = [] }: DamagePart,
  label: string,
  before: number = 0,
): DamagePart {
  const half = Math.floor((amount + (before % 2)) / 2);
  return { amount: half, type, true: isTrue, lines: [...lines, { label, value: String(half) }] };
}

export interface Damage {
  target: string;
  parts: readonly DamagePart[];
  by: string | null;
  /** What armour does to the parts that are not true. It counts once for them all, after resistance. */
  mitigate?: ((amount: number) => Bonus[]) | undefined;
  /** One of the game's own ways to harm, such as non-lethal. */
  manner?: string | undefined;
  /** The game's words for the blow, such as "magical". */
  tags?: readonly string[] | undefined;
  /** Its row of the log, to which the change and the arithmetic are added, or the words after "Orc takes 7". */
  entry: string | ((dealt: number) => LogEntry);
}

function defenceLines(parts: readonly DamagePart[], changes: readonly Bonus[][], armour: Bonus[]): Line[] {
  const isChanged = changes.some((each) => each.length > 0) || totalOf(armour) !== 0;
  return [
    ...parts.flatMap(({ amount, lines = [] }, place) => [
      ...(lines.length === 0 && isChanged ? [{ label: 'Damage', value: String(amount) }] : lines),
      ...bonusLines(changes[place] ?? []),
    ]),
    ...bonusLines(armour),
    ...(parts.some((part) => part.true) ? [{ label: 'True damage: no mitigation' }] : []),
  ];
}

/** How much of some damage gets through, and the arithmetic of that. */
export function afterDefences(
  parts: readonly DamagePart[],
  resist: (amount: number, type: string) => Bonus[],
  mitigate: Damage['mitigate'],
): { dealt: number; lines(): Line[] } {
  const changes: Bonus[][] = [];
  let plain = 0;
  let unarmoured = 0;
  let meetsArmour = false;
  for (const part of parts) {
    const change = part.type ? resist(part.amount, part.type) : [];
    const felt = Math.max(0, part.amount + totalOf(change));
    changes.push(change);
    if (part.true) unarmoured += felt;
    else plain += felt;
    meetsArmour ||= !part.true;
  }
  const armour = (meetsArmour && mitigate?.(plain)) || [];
  return {
    dealt: Math.max(0, plain + totalOf(armour)) + unarmoured,
    lines: () => defenceLines(parts, changes, armour),
  };
}

/** Adds up the parts of each type, so that a resistance rounds only once. */
function joinedByType(parts: readonly DamagePart[]): readonly DamagePart[] {
  if (parts.length < 2) return parts;
  const joined: DamagePart[] = [];
  for (const part of parts) {
    const same = joined.find((each) => each.type === part.type && !each.true === !part.true);
    if (!same) joined.push({ ...part });
    else {
      same.amount += part.amount;
      same.lines = [...(same.lines ?? []), ...(part.lines ?? [])];
    }
  }
  return joined;
}

/** The damage that a creature would take. Odds and tactics ask this without dealing it. */
export const damageTaken = <Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  target: Creature<Sheet>,
  { parts, mitigate, tags }: Pick<Damage, 'parts' | 'mitigate' | 'tags'>,
): ReturnType<typeof afterDefences> =>
  afterDefences(
    system.combat.damage?.defend ? joinedByType(parts) : parts,
    (amount, type) => resistanceOf(system, state, target, amount, type, tags),
    mitigate,
  );

function plainEntry({ id, name }: Creature, { parts }: Damage, wording: string, dealt: number): LogEntry {
  const amount = parts.reduce((all, part) => all + part.amount, 0);
  const difference = dealt < amount ? `${amount - dealt} resisted` : `${dealt - amount} more for a weakness`;
  return {
    text: `${name} takes ${dealt}${wording}${dealt === amount ? '' : ` (${difference})`}`,
    about: [id],
  };
}

/** Logs a change of hit points. A plain number has no arithmetic to show. */
function tellChange<Sheet>(
  ctx: StepContext<Sheet>,
  entry: LogEntry,
  lines: readonly Line[],
  change: HpChange,
): void {
  const hasArithmetic = lines.length > 0 || entry.breakdown !== undefined;
  const breakdown = [...(entry.breakdown ?? []), [...lines, change.line]];
  ctx.tell({ ...entry, aside: change.text, ...(hasArithmetic && { breakdown }) });
}

/**
 * Deals damage after resistance and armour, logs it, and drops the creature if need be. It gives the damage dealt, which
 * is none to a creature without hit points.
 */
export function dealDamage<Sheet>(ctx: StepContext<Sheet>, damage: Damage): number {
  const { target: id, by, manner, entry } = damage;
  const { system, state } = ctx;
  const target = ctx.creature(id);
  if (!hasHp(target)) return 0;
  const { dealt, lines } = damageTaken(system, state, target, damage);
  const rules = system.combat.damage;
  const harm = { before: target, parts: damage.parts, dealt, by, tags: damage.tags ?? [] };
  const change =
    (manner && rules?.take?.(ctx, id, dealt, by, manner)) ||
    (rules?.hurt ? rules.hurt(ctx, harm) : hurt(ctx, id, dealt, by));
  if (ctx.isWorded)
    tellChange(
      ctx,
      typeof entry === 'string' ? plainEntry(target, damage, entry, dealt) : entry(dealt),
      lines(),
      change,
    );
  rules?.afterHarm?.(ctx, harm);
  settleHarm(ctx, id);
  if (dealt > 0) {
    endEarly(ctx, target, 'damage');
    endBetrayed(ctx, target, by);
    rollSavesOnDamage(ctx, target);
  }
  return dealt;
}

export interface Healing {
  target: string;
  amount: number;
  by: string | null;
  lines?: readonly Line[];
  /** The DM has overruled whatever keeps its target from healing. */
  isForced?: boolean;
  /** Its row of the log, where that is not "Maren is healed for 5". */
  text?: string;
}

export function cannotHealText(system: Pick<RuleSystem, 'health'>, name: string): string {
  const { countsUp, noun } = healthWords(system);
  return `${name} cannot ${countsUp ? 'be healed' : `regain ${noun}`}`;
}

export function heal<Sheet>(
  ctx: StepContext<Sheet>,
  { target, amount, by, lines = [], text, isForced }: Healing,
): void {
  const creature = ctx.creature(target);
  const { name } = creature;
  if (!hasHp(creature)) return;
  if (!isForced && ctx.system.combat.damage?.cannotHeal?.(creature))
    return ctx.tell({ text: cannotHealText(ctx.system, name), about: [target] });
  const change = restoreHp(ctx, target, amount, by);
  if (ctx.isWorded)
    tellChange(ctx, { text: text ?? `${name} is healed for ${amount}`, about: [target] }, lines, change);
  settleLife(ctx, target);
}

/** Sets a creature's temporary hit points, and logs that. */
export function grantTempHp<Sheet>(ctx: StepContext<Sheet>, { target, amount, lines = [] }: Healing): void {
  const creature = ctx.creature(target);
  const { name, tempHp } = creature;
  setTempHp(ctx, creature, amount);
  const { label } = healthWords(ctx.system);
  const change = { text: fromTo(tempHp, amount), line: totalLine(`${name}, temporary ${label}`, amount) };
  tellChange(ctx, { text: `${name} has ${amount} temporary ${label}`, about: [target] }, lines, change);
}
