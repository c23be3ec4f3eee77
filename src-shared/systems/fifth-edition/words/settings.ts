/** The settings that only this game's activities have. They are stored under an activity's `own`. */

import { defineFields, sharing, type Read } from '../../../forms/define';
import { capitalised, choice, dice, int, text, toggle } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import { onceFor } from '../../../util/memo';

export const COSTS = [
  { value: 'action', label: 'Action' },
  { value: 'bonus', label: 'Bonus action' },
  { value: 'reaction', label: 'Reaction' },
  // One also `spends` the counter `LEGENDARY`.
  { value: 'legendary', label: 'Legendary action' },
  { value: 'lair', label: 'Lair action' },
  { value: 'free', label: 'No action' },
  { value: 'long', label: 'A minute or more' },
] as const;
export type Cost = (typeof COSTS)[number]['value'];

export const costOf = ({ cost = 'action' }: Activity): Cost => cost as Cost;

/** The counter of legendary actions, which comes back each turn. */
export const LEGENDARY = 'legendary';

/** For "each creature grappled by it" and the like, where the DM names them. */
export const ANY_NUMBER = 99;

export const MASTERIES = ['cleave', 'graze', 'nick', 'push', 'sap', 'slow', 'topple', 'vex'] as const;

const NONE = { sparse: true, blank: 'none' } as const;

/**
 * An attack's `range` is the farthest that it goes. A melee attack has no more than that. A ranged one has `ranged` and perhaps
 * `normal`, and one that can be either has `reach` as well.
 */
export const SETTINGS = defineFields({
  ...sharing(
    { group: 'Attack' },
    {
      ranged: toggle('Ranged', { sparse: true }),
      normal: int('Normal range, tiles', 1, 999, {
        ...NONE,
        unit: 'tiles',
        help: 'Beyond it, the attack has disadvantage.',
      }),
      reach: int('Melee reach, tiles', 1, 99, {
        ...NONE,
        unit: 'tiles',
        help: 'For a ranged attack that can also be made in melee.',
      }),
      targets: int('Most targets', 1, 99, { blank: 'one', help: 'For an ability with no area.' }),
      spread: int('Targets within, tiles', 1, 99, {
        ...NONE,
        unit: 'tiles',
        help: 'How far they can be from the first.',
      }),
      rays: int('Rays or darts', 1, 99, {
        ...NONE,
        help: 'Each is rolled by itself, and they are shared among the targets.',
      }),
      areas: int('Number of areas', 2, 20, {
        ...NONE,
        help: 'They are laid so as to catch those whom you name.',
      }),
      areasTouch: toggle('…which must touch', { sparse: true }),
      bursts: int('Bursts, tiles', 1, 99, {
        ...NONE,
        help: 'Hit or miss, all who are so near its target make its further save.',
      }),
      leaps: int('Leaps, tiles', 1, 99, { ...NONE, help: 'To another target, when two of its dice match.' }),
      explodes: toggle('A die’s top face adds a die', {
        sparse: true,
        help: 'Up to your spellcasting modifier.',
      }),
      sparesLife: toggle('Leaves at least 1 HP', { sparse: true }),
      magical: toggle('Magical', { sparse: true, help: 'A spell always is.' }),
      silvered: toggle('Silvered', { sparse: true }),
      adamantine: toggle('Adamantine', { sparse: true }),
      light: toggle('Light', {
        sparse: true,
        help: 'A second light weapon can follow it, for a bonus action.',
      }),
      mastery: choice('Mastery', capitalised(MASTERIES), NONE),
      favoursHeld: toggle('Advantage on a creature that you grapple', { sparse: true, keyword: true }),
      limbs: int('Limbs that grapple', 1, 99, {
        ...NONE,
        help: 'While it holds that many creatures, it can be used only on them.',
      }),
      forms: text('Only in these forms', 80, { ...NONE, help: 'Such as “wolf or hybrid”.' }),
      ignoresCover: toggle('Ignores cover', { sparse: true }),
    },
  ),
  ...sharing(
    { group: 'Spell' },
    {
      // A spell with no `bonus` or `dc` of its own takes its caster's.
      spell: int('Spell level', 0, 9, { blank: 'no spell', help: 'A cantrip is 0.' }),
      slotless: toggle('Needs no slot', {
        sparse: true,
        help: 'As a monster casts at will, or so often a day.',
      }),
      castAt: int('Always cast at level', 1, 9, NONE),
      upcast: dice('More for each level above', {
        ...NONE,
        help: 'Added to the first damage, healing or pool of each line.',
      }),
      upcastAll: toggle('…or to all its damage', { sparse: true }),
      upcastBurst: toggle('…or only after its further save', { sparse: true }),
      upcastEvery: int('…or for so many levels', 2, 9, { ...NONE, blank: '1' }),
      upcastTargets: toggle('One more target or ray for each level above', { sparse: true }),
      grows: choice('At levels 5, 11 and 17', { dice: 'One more die', rays: 'One more ray' }, NONE),
      again: choice(
        'Can be used again while it lasts',
        { action: 'For an action', bonus: 'For a bonus action', free: 'For no action' },
        NONE,
      ),
      waits: toggle('Does nothing until it is used again', { sparse: true }),
      seconds: int('Lasts, in seconds', 1, 99_999_999, {
        ...NONE,
        help: 'How long it can be used again, or concentrated on.',
      }),
      ritual: toggle('Ritual', { sparse: true, keyword: true }),
    },
  ),
  // These are shown as they were printed, and no rule reads any but the school.
  ...sharing(
    { group: 'Spell as printed' },
    {
      school: text('School', 40, NONE),
      castingTime: text('Casting time', 400, NONE),
      printedRange: text('Range as printed', 100, NONE),
      components: text('Components', 1000, NONE),
      duration: text('Duration', 100, NONE),
      classes: text('Classes', 200, NONE),
    },
  ),
});
export type Settings = Read<typeof SETTINGS>;

export const settingsOf = onceFor(({ own = {} }: Activity): Settings => SETTINGS.from(own));

/** An activity with these settings, beside those that it has. */
export function withSettings(activity: Activity, settings: Settings): Activity {
  const all = { ...settingsOf(activity), ...settings };
  const own = SETTINGS.flatMap((field) => {
    const value = field.get(all);
    return value === '' || value === false ? [] : [[field.key, value] as const];
  });
  return own.length > 0 || activity.own ? { ...activity, own: Object.fromEntries(own) } : activity;
}
