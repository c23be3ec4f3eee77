import { clamp } from '../../clamp';
import { hurt, settleHarm, type HpChange } from '../../play/health';
import type { Dying } from '../../play/passing-time';
import type { Ruling } from '../../play/ruling';
import { isBloodied, type Creature, type Life, type Values } from '../../play/state';
import { houseValue, type Status } from '../../play/system';
import { fromTo } from '../../text';
import { STABLE_AT_ZERO, UNSTABLE_WITH_POOL } from './house';
import type { Character, Sheet } from './sheet';

export const TALLY = {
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

export const tallyOf = ({ tallies }: Creature, key: string): number => tallies[key] ?? 0;

export const coreOf = (creature: Character): number =>
  creature.sheet.scores.health - tallyOf(creature, TALLY.coreLost);

export const isAwake = ({ life, hp }: Creature): boolean => life === 'up' || (life === 'dying' && hp > 0);

export function lifeAt(creature: Character, house: Values): Life {
  const { hp, life, sheet } = creature;
  const core = coreOf(creature);
  if (core <= -sheet.scores.health || (life === 'dead' && hp <= 0)) return 'dead';
  const spent = core < 0 || (core === 0 && !houseValue(house, STABLE_AT_ZERO));
  const exposed = hp <= 0 || houseValue(house, UNSTABLE_WITH_POOL);
  if (spent && exposed && !tallyOf(creature, TALLY.tended)) return 'dying';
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

export function requireAwake(ruling: Ruling<Sheet>, actor: Character): void {
  if (!isAwake(actor)) ruling.object(`${actor.name} is ${actor.life === 'dead' ? 'dead' : 'unconscious'}.`);
}

/** Keeps Core Health between Health and its negative. A new wound undoes First Aid. */
export function changeCore(ruling: Ruling<Sheet>, id: string, by: number): string {
  const creature = ruling.creature(id);
  const { health } = creature.sheet.scores;
  const to = clamp(coreOf(creature) + by, -health, health);
  ruling.setTally(creature, TALLY.coreLost, health - to);
  if (by < 0 || to > 0) ruling.setTally(creature, TALLY.tended, 0);
  return `core ${fromTo(coreOf(creature), to)}`;
}

export type Harm = 'lethal' | 'non-lethal' | 'pool and core';

/** The caller tells of it, and then calls `settleHarm`. */
export function wound(
  ruling: Ruling<Sheet>,
  id: string,
  amount: number,
  harm: Harm,
  by: string | null,
): HpChange {
  if (harm === 'lethal') return hurt(ruling, id, amount, by);
  const before = ruling.creature(id);
  const pool = hurt(ruling, id, Math.min(amount, Math.max(0, before.hp) + before.tempHp), by);
  if (harm === 'non-lethal') {
    const lost = before.hp - ruling.creature(id).hp;
    ruling.setTally(before, TALLY.nonLethal, tallyOf(before, TALLY.nonLethal) + lost);
    return pool;
  }
  const text = `${pool.text}, ${changeCore(ruling, id, -amount)}`;
  return { text, line: { label: `${before.name}: ${text}`, value: String(amount), tone: 'harm' } };
}

function loseCore(ruling: Ruling<Sheet>, { id, name }: Creature): void {
  const aside = changeCore(ruling, id, -1);
  ruling.tell({ text: `${name} loses 1 Core Health`, aside, tone: 'harm', about: [id] });
  settleHarm(ruling, id);
}

export const DYING: Dying<Sheet> = { is: ({ life }) => life === 'dying', round: loseCore };

export function bleed(ruling: Ruling<Sheet>): void {
  for (const creature of ruling.state.creatures.filter(DYING.is)) loseCore(ruling, creature);
}

/** Healing of any kind may leave less damage than was counted as non-lethal. */
export function trimNonLethal(ruling: Ruling<Sheet>): void {
  for (const creature of ruling.state.creatures) {
    const missing = Math.max(0, creature.maxHp - creature.hp);
    if (tallyOf(creature, TALLY.nonLethal) > missing) ruling.setTally(creature, TALLY.nonLethal, missing);
  }
}
