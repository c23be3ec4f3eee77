/** The Health Pool and Core Health: damage, non-lethal damage, unconsciousness, being stable or unstable, and character death. */

import type { Values } from '../../forms/values';
import { isBloodied, type Creature, type Life } from '../../model/creature';
import type { LogEntry } from '../../model/log-entry';
import type { StepContext } from '../../rules/context';
import { dealDamage } from '../../rules/damage';
import { hurt } from '../../rules/health';
import type { Status } from '../../rules/system/combat';
import type { DamageRules } from '../../rules/system/damage';
import { houseValue } from '../../rules/system/house-rules';
import type { Dying } from '../../rules/system/rests';
import { clamp } from '../../util/clamp';
import { fromTo } from '../../util/text';
import { HOUSE } from './house';
import type { Character, Sheet } from './sheet';

export const COUNTER = {
  coreLost: 'core lost',
  nonLethal: 'non-lethal',
  tended: 'tended',
  hoursRested: 'hours rested',
};

export const STATUSES: readonly Status[] = [
  {
    name: 'surprised',
    help: 'Has no attribute bonuses, to its skills or its defence, until the round ends.',
  },
  { name: 'prone', help: 'A reminder. Choose the difficulty of an attack to suit.' },
  { name: 'blurred vision', help: 'Its attacks are Difficult, 21.' },
  { name: 'dizzy', help: 'Its attacks are Hard, 27.' },
  { name: 'blind', help: 'Its attacks are Heroic, 36.' },
  { name: 'bloodied', derived: true, help: 'Has half its Health Pool or less. No rule hangs on it.' },
  {
    name: 'unconscious',
    derived: true,
    help: 'Its Health Pool is empty. More damage comes off Core Health.',
  },
  {
    name: 'unstable',
    derived: true,
    help: 'Loses 1 Core Health as each round ends, until First Aid or death.',
  },
  { name: 'dead', derived: true, help: 'Its Core Health has fallen to minus its Health.' },
];

export const counterOf = ({ counters }: Creature, key: string): number => counters[key] ?? 0;

export const coreOf = (creature: Character): number =>
  creature.sheet.scores.health - counterOf(creature, COUNTER.coreLost);

export const isAwake = ({ life, hp }: Creature): boolean => life === 'up' || (life === 'dying' && hp > 0);

export function lifeAt(creature: Character, house: Values): Life {
  const { hp, life, sheet } = creature;
  const core = coreOf(creature);
  if (core <= -sheet.scores.health || (life === 'dead' && hp <= 0)) return 'dead';
  const spent = core < 0 || (core === 0 && !houseValue(house, HOUSE.stableAtZero));
  const exposed = hp <= 0 || houseValue(house, HOUSE.unstableWithPool);
  if (spent && exposed && !counterOf(creature, COUNTER.tended)) return 'dying';
  return hp > 0 ? 'up' : 'down';
}

export function derivedStatuses(creature: Character): string[] {
  if (creature.life === 'dead') return ['dead'];
  return [
    ...(creature.life === 'dying' ? ['unstable'] : []),
    ...(isAwake(creature) ? [] : ['unconscious']),
    ...(isBloodied(creature) ? ['bloodied'] : []),
  ];
}

/** Keeps Core Health between Health and its negative. A new wound undoes First Aid. */
export function changeCore(ctx: StepContext<Sheet>, id: string, by: number): string {
  const creature = ctx.creature(id);
  const { health } = creature.sheet.scores;
  const to = clamp(coreOf(creature) + by, -health, health);
  ctx.setCounter(creature, COUNTER.coreLost, health - to);
  if (by < 0 || to > 0) ctx.setCounter(creature, COUNTER.tended, 0);
  return `core ${fromTo(coreOf(creature), to)}`;
}

/** The ways to harm beside the usual one, which empties the pool and then reaches the core. */
export type Harm = 'non-lethal' | 'pool and core' | 'core';

export const DAMAGE: DamageRules<Sheet> = {
  take(ctx, id, amount, by, harm) {
    const before = ctx.creature(id);
    const pool =
      harm !== 'core' && hurt(ctx, id, Math.min(amount, Math.max(0, before.hp) + before.tempHp), by);
    if (pool && harm === 'non-lethal') {
      const lost = before.hp - ctx.creature(id).hp;
      ctx.setCounter(before, COUNTER.nonLethal, counterOf(before, COUNTER.nonLethal) + lost);
      return pool;
    }
    const text = `${pool ? `${pool.text}, ` : ''}${changeCore(ctx, id, -amount)}`;
    return { text, line: { label: `${before.name}: ${text}`, value: String(amount), tone: 'harm' } };
  },
};

function loseCore(ctx: StepContext<Sheet>, { id, name }: Creature): void {
  const entry = (): LogEntry => ({ text: `${name} loses 1 Core Health`, tone: 'harm', about: [id] });
  dealDamage(ctx, { target: id, parts: [{ amount: 1 }], by: null, manner: 'core' satisfies Harm, entry });
}

export const DYING: Dying<Sheet> = { is: ({ life }) => life === 'dying', round: loseCore };

export function bleed(ctx: StepContext<Sheet>): void {
  for (const creature of ctx.state.creatures.filter(DYING.is)) loseCore(ctx, creature);
}

/** Healing of any kind may leave less damage than was counted as non-lethal. */
export function trimNonLethal(ctx: StepContext<Sheet>): void {
  for (const creature of ctx.state.creatures) {
    const missing = Math.max(0, creature.maxHp - creature.hp);
    if (counterOf(creature, COUNTER.nonLethal) > missing)
      ctx.setCounter(creature, COUNTER.nonLethal, missing);
  }
}
