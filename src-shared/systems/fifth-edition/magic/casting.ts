/** Works out how a spell is cast: at which level, from which slot, and whether it is only used again. */

import { range } from 'es-toolkit';
import type { FormField } from '../../../forms/fields';
import { capitalised, choice, text, toggle } from '../../../forms/specs';
import type { Values } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { counterOf, countersOf, usesLeft } from '../../../rules/resources';
import type { ActivityUse } from '../../../rules/system/activities';
import type { Spells, WayToCast } from '../../../rules/system/spells';
import { normalized } from '../../../util/text';
import type { Sheet } from '../sheet/sheet';
import { HIGHEST_SPELL_LEVEL, slotCounter } from '../sheet/slots';
import { choicesIn } from '../words/provisos';
import { spentBy } from '../turn/spent';
import { settingsOf } from '../words/settings';
import { healingToShare } from './healing';
import { STOP_CONCENTRATING } from './lasting';
import { originIn, type Origin } from './origin';

export interface Casting {
  level: number;
  /** A `slot` is of the casting's level. `again` uses a spell that is still at work, and so is no new casting. */
  by: 'slot' | 'ritual' | 'again' | 'nothing';
}

/** The use of a spell, as `prepare` leaves it. */
export type SpellUse = ActivityUse<Sheet> & { casting?: Casting };

/** Undefined for the use of anything but a spell. */
export const castingIn = ({ casting }: SpellUse): Casting | undefined => casting;

const SLOT_COUNTERS = range(1, HIGHEST_SPELL_LEVEL + 1).map(slotCounter);

/** A creature whose slots nobody has entered casts freely. */
export const countsSlots = (caster: Creature<Sheet>): boolean =>
  !!caster.sheet.slots?.length || countersOf(caster).some(({ name }) => SLOT_COUNTERS.includes(name));

export const slotsLeft = (caster: Creature, level: number): number =>
  counterOf(caster, slotCounter(level))?.left ?? 0;

/** The levels of the slots that a spell can be cast from, the lowest first. */
export function slotLevelsFor(spell: Activity): number[] {
  const { spell: level, slotless, castAt } = settingsOf(spell);
  return !level || slotless ? [] : range(Math.max(level, castAt ?? 0), HIGHEST_SPELL_LEVEL + 1);
}

/** The earlier casting of a spell that a creature can still use again. */
export function stillAtWork({ effects }: Creature, spell: Activity): Origin | undefined {
  if (!settingsOf(spell).again) return undefined;
  return effects
    .map(originIn)
    .findLast((origin) => origin?.again && normalized(origin.spell) === normalized(spell.name));
}

export function castingOf(caster: Creature<Sheet>, spell: Activity, { slot, ritual, anew }: Values): Casting {
  const { spell: own = 0, castAt = own } = settingsOf(spell);
  const earlier = slot || ritual || anew ? undefined : stillAtWork(caster, spell)?.level;
  if (earlier !== undefined) return { level: earlier, by: 'again' };
  if (ritual) return { level: own, by: 'ritual' };
  const levels = slotLevelsFor(spell);
  const [least] = levels;
  if (least === undefined) return { level: Math.max(own, castAt), by: 'nothing' };
  if (!countsSlots(caster)) return { level: Number(slot || least), by: 'nothing' };
  return {
    level: Number(slot || (levels.find((level) => slotsLeft(caster, level) > 0) ?? least)),
    by: 'slot',
  };
}

const RITUAL: FormField = { key: 'ritual', ...toggle('As a ritual') };
const ANEW: FormField = { key: 'anew', ...toggle('Cast it anew, though it still lasts', { rare: true }) };
const SHARES: FormField = {
  key: 'rays',
  ...text('Rays for each target', 40, {
    blank: 'shared evenly',
    rare: true,
    help: 'In their order, such as 3,1.',
  }),
};

const HEALING: FormField = {
  key: 'shares',
  ...text('Hit points for each target', 200, {
    blank: 'all that each lacks, in their order',
    rare: true,
    help: 'In their order, such as 120,45.',
  }),
};

/** The DM's options for casting a spell, or for any activity that has rays. */
export function castingOptions(activity: Activity): FormField[] {
  const { ritual, again, rays, grows } = settingsOf(activity);
  const levels = slotLevelsFor(activity);
  const choices = choicesIn(activity);
  const slots = Object.fromEntries(levels.map((level) => [level, `Level ${level}`]));
  return [
    ...(levels.length > 0 ? [{ key: 'slot', ...choice('Slot', slots, { blank: 'the lowest left' }) }] : []),
    ...(choices.length > 1
      ? [{ key: 'choice', ...choice('Choice', capitalised(choices), { blank: choices[0] }) }]
      : []),
    ...(ritual ? [RITUAL] : []),
    ...(again ? [ANEW] : []),
    ...(rays || grows === 'rays' ? [SHARES] : []),
    ...(healingToShare(activity) ? [HEALING] : []),
  ];
}

function waysToCast(caster: Creature<Sheet>, spell: Activity): WayToCast[] {
  const isCounted = countsSlots(caster);
  const levels = slotLevelsFor(spell);
  const had = levels.filter((level) => !isCounted || counterOf(caster, slotCounter(level)));
  const held = spentBy(caster).readied?.spell;
  const standing = (level: number): string =>
    level === held ? 'readied' : `${slotsLeft(caster, level)} left`;
  const bySlot = (had.length > 0 ? had : levels.slice(0, 1)).map((level) => ({
    label: `Level ${level}${isCounted ? `, ${standing(level)}` : ''}`,
    options: { slot: String(level) },
    isSpent: isCounted && level !== held && slotsLeft(caster, level) <= 0,
  }));
  const lasts = stillAtWork(caster, spell) !== undefined;
  const ways: WayToCast[] = lasts ? [{ label: 'Again, for no slot', options: {}, isSpent: false }] : [];
  if (bySlot.length > 0) ways.push(...bySlot);
  else
    ways.push({
      label: 'No slot',
      options: lasts ? { anew: 'on' } : {},
      isSpent: usesLeft(caster, spell) === 0,
    });
  if (settingsOf(spell).ritual) ways.push({ label: 'Ritual', options: { ritual: 'on' }, isSpent: false });
  return ways;
}

export const SPELLS: Spells<Sheet> = {
  designType: 'spell',
  levelOf: (activity) => settingsOf(activity).spell,
  waysToCast,
  stopConcentrating: STOP_CONCENTRATING,
  lasting: ({ effects }) => effects.map(originIn).flatMap((origin) => (origin?.again ? origin.spell : [])),
};
