/** A hero needs only AC and hit points. Whatever is left blank follows from the rest, as `numbers.ts` works it out. */

import { z } from 'zod';
import { wornGearSchema } from '../../../features/inventory/worn-gear';
import { defineFields, sharing, type Read } from '../../../forms/define';
import { capitalised, choice, dice, eachOf, int, text, toggle } from '../../../forms/specs';
import { counterSchema } from '../../../model/resource';
import { COMMON_SHEET } from '../../../rules/common-sheet';
import { CLASSES, DAMAGE_TYPES, SIZES } from '../words/kinds';
import { ABILITY_NAMES, CHALLENGES, SCORE_CHOICES, SCORES, SKILLS } from '../words/scores';
import { readSlots, slotsText } from './slots';
import { readTraining, trainingSchema, trainingText, type Training } from './training';

const NONE = { sparse: true, blank: 'none' } as const;
const FEET = { ...NONE, unit: 'feet' } as const;
const AS_PRINTED = { ...NONE, wide: true } as const;

const readSaves = (typed: string): Training => readTraining('A save', SCORE_CHOICES, typed);
const readSkills = (typed: string): Training => readTraining('A skill', capitalised(SKILLS), typed);
const TRAINING = { ...AS_PRINTED, schema: trainingSchema, print: trainingText } as const;

const CHALLENGE_CHOICES = CHALLENGES.map(({ text, rating }) => ({
  value: text,
  label: text,
  aliases: [String(rating)],
}));

export const SHEET = defineFields({
  ...sharing(
    { group: 'Basics' },
    {
      ac: int('Armour class', 0, 99, { default: 10, essential: true }),
      level: int('Level', 1, 20, { ...NONE, essential: true }),
      class: choice('Stock hero', capitalised(CLASSES), {
        ...NONE,
        blank: 'no',
        essential: true,
        help: 'A class and a level give one of Retcon’s own heroes, with scores, hit points, attacks and spells.',
      }),
      speed: int('Speed in feet', 0, 999, { default: 30, unit: 'feet' }),
      initiative: int('Initiative bonus', -99, 99, { blank: 'by Dex' }),
      passive: int('Passive Perception', 0, 99, { blank: 'by Wis' }),
    },
  ),
  ...sharing(
    { group: 'Scores', rare: true },
    {
      ...eachOf(SCORES, (score) =>
        int(ABILITY_NAMES[score], 0, 30, { default: 10, aliases: [ABILITY_NAMES[score].toLowerCase()] }),
      ),
      saves: text('Saves', 200, {
        ...TRAINING,
        check: readSaves,
        parse: readSaves,
        help: 'Such as “int, wis” or “dex +7”.',
      }),
      skills: text('Skills', 600, {
        ...TRAINING,
        check: readSkills,
        parse: readSkills,
        help: 'Such as “arcana, stealth expertise, perception +4”.',
      }),
      proficiency: int('Proficiency bonus', 0, 20, { blank: 'by level' }),
    },
  ),
  ...sharing(
    { group: 'Usual attack', rare: true },
    {
      attack: int('Attack bonus', -99, 99, { blank: 'by the weapon' }),
      damage: dice('Damage', { ...NONE, blank: 'by the weapon', help: 'With its bonus, such as 1d8+3.' }),
      damageType: choice('Damage type', capitalised(DAMAGE_TYPES), NONE),
      range: int('Range in feet', 5, 9999, { ...FEET, blank: 'melee', needsWholeHeading: true }),
      attacks: int('Attacks an action', 1, 9, { ...NONE, blank: '1', needsWholeHeading: true }),
    },
  ),
  ...sharing(
    { group: 'Spells', rare: true },
    {
      casting: choice('Spellcasting ability', SCORE_CHOICES, NONE),
      slots: text('Spell slots', 60, {
        ...NONE,
        help: 'From level 1 up, such as 4,3,2. Add “pact” for slots that a short rest gives back.',
        schema: z.array(counterSchema),
        check: readSlots,
        parse: readSlots,
        print: slotsText,
      }),
      spellDc: int('Spell save DC', 0, 99, { blank: 'by the ability' }),
      spellAttack: int('Spell attack bonus', -99, 99, { blank: 'by the ability' }),
      casterLevel: int('Caster level', 1, 30, { ...NONE, blank: 'its level' }),
    },
  ),
  ...sharing(
    { group: 'Kind', rare: true },
    {
      category: choice('Size', capitalised(SIZES), { ...NONE, blank: 'by its tiles' }),
      type: text('Type', 120, {
        ...NONE,
        blank: 'humanoid',
        help: 'With any tags, such as “humanoid (elf)”.',
      }),
      alignment: text('Alignment', 120, NONE),
      cr: choice('Challenge', CHALLENGE_CHOICES, { ...NONE, aliases: ['challenge'] }),
      worth: int('Worth in XP', 0, 9_999_999, { blank: 'by challenge' }),
      hitDice: dice('Hit dice', {
        ...NONE,
        help: 'A monster’s, such as 2d8+2, or a hero’s die, such as d10.',
      }),
      fly: int('Fly speed', 0, 999, FEET),
      swim: int('Swim speed', 0, 999, FEET),
      climb: int('Climb speed', 0, 999, FEET),
      burrow: int('Burrow speed', 0, 999, FEET),
      senses: text('Senses', 400, { ...AS_PRINTED, help: 'Such as “darkvision 60 ft.”' }),
      languages: text('Languages', 400, AS_PRINTED),
      inLair: toggle('Is in its lair', {
        sparse: true,
        help: 'It then gets a lair action on initiative count 20.',
      }),
      deathSaves: toggle('Makes death saves', { sparse: true, help: 'A hero always does.' }),
    },
  ),
  ...COMMON_SHEET,
  counters: { ...COMMON_SHEET.counters, rare: true },
  // These are kept as a stat block prints them, such as "cold; bludgeoning from nonmagical attacks".
  ...sharing(
    { group: 'Resistances and counters', rare: true },
    {
      resists: text('Resists', 600, {
        ...AS_PRINTED,
        key: 'resist',
        aliases: ['resists'],
        help: 'Such as “fire, cold”.',
      }),
      vulnerable: text('Vulnerable to', 600, AS_PRINTED),
      immune: text('Immune to', 600, {
        ...AS_PRINTED,
        help: 'Types of damage and conditions, such as “poison; poisoned”.',
      }),
    },
  ),
  ...sharing(
    { group: 'Gear and experience', rare: true },
    {
      mastery: toggle('Masters its weapons', {
        sparse: true,
        help: 'In 2024, the weapons that it equips have their mastery.',
      }),
      experience: int('Experience', 0, 9_999_999, { sparse: true, blank: 'by level', aliases: ['xp'] }),
    },
  ),
  coins: { schema: z.record(z.string(), z.int()) },
  gear: { schema: wornGearSchema },
});
export type Sheet = Read<typeof SHEET>;
