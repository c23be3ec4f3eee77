/** General combat abilities, which every creature has: Trip, Grapple, Charge, Disarm, Sap, Feint, First Aid and the rest. */

import { fieldNamed, readField } from '../../../forms/fields';
import { capitalised, choice } from '../../../forms/specs';
import type { RawFields, Values } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import { activityFields } from '../../../rules/activity-text/fields';
import type { HouseRule } from '../../../rules/system/house-rules';
import { memoize } from '../../../util/memo';
import { SCALING_CHOICES, SKILL_WORDS } from '../terms';
import { readAbility, TERMS } from './vocabulary';

interface General {
  help: string;
  /** The parts that the book prints. */
  card: RawFields & { name: string };
  /** The action, reach and roll, which the book's cards leave to us. A campaign can change each. */
  house?: RawFields;
}

const roll = (attack: string, vs: string): RawFields => ({ cost: 'standard', range: '1', attack, vs });
const check = (cost: string, attack: string): RawFields => ({ cost, attack });

export const GENERAL = {
  attack: {
    help: 'A basic attack with the weapon in hand.',
    card: { name: 'Attack', hit: '1[W] damage', opportunity: 'on' },
    house: { cost: 'standard' },
  },
  trip: {
    help: 'Knocks a foe prone.',
    card: { name: 'Trip', hit: 'prone' },
    house: roll('prowess', 'reflex'),
  },
  grapple: {
    help: 'Holds a foe in place and marks it. You are slowed, and drag it along.',
    card: { name: 'Grapple', hit: 'grapple' },
    house: roll('prowess', 'reflex'),
  },
  escape: {
    help: 'Breaks out of a grapple, falling prone unless the hit is solid.',
    card: {
      name: 'Escape Grapple',
      target: 'captor',
      range: '1',
      hit: '1d4 true damage, break free, you are prone unless solid',
    },
    house: { cost: 'standard', attack: 'prowess', vs: 'fortitude' },
  },
  beat: {
    help: 'Strikes the foe that you grapple to the ground.',
    card: { name: 'Beat Down', target: 'captive', range: '1', hit: '1[W] damage, prone' },
    house: { cost: 'standard', attack: 'weapon', vs: 'armor' },
  },
  shove: {
    help: 'Lets go of the foe that you grapple, and pushes it 1 + half your Strength.',
    card: { name: 'Shove', target: 'captive', range: '1', effect: 'release, push by strength' },
    house: { cost: 'standard' },
  },
  release: {
    help: 'Lets go of the foe that you grapple.',
    card: { name: 'Release', cost: 'free', target: 'captive', range: '1', effect: 'release' },
  },
  lift: {
    help: 'Picks up a weight, if your Strength allows.',
    card: { name: 'Lift', target: 'self', effect: 'lift' },
    house: { cost: 'minor' },
  },
  throw: {
    help: 'Throws a light, medium or heavy object.',
    card: {
      name: 'Throw Improvised',
      needs: 'object',
      hit: '1[W] damage',
      critical: 'prone if strong',
      effect: 'vacate',
    },
    house: { cost: 'standard', vs: 'reflex' },
  },
  charge: {
    help: 'Moves up to your speed + 2 to a foe, then attacks, trips or grapples it.',
    card: { name: 'Charge', target: 'foe', effect: 'charge' },
    house: { cost: 'standard' },
  },
  sneak: {
    help: 'Spends this turn out of sight, to be stealthed at its end.',
    card: { name: 'Stealth', cost: 'free', target: 'self', effect: 'hiding until the end of your turn' },
  },
  acrobatics: {
    help: 'Crosses a gap, a ledge or low scenery.',
    card: { name: 'Acrobatics', vs: 'difficulty', hit: 'leap' },
    house: check('move', 'dexterity'),
  },
  climb: {
    help: 'Moves over any ledge by the margin of the roll, up to your speed − 1. A failure is a fall.',
    card: { name: 'Climb', vs: 'difficulty', hit: 'climb', miss: 'prone, fall' },
    house: check('move', 'dexterity'),
  },
  fall: {
    help: 'Takes true damage from a free fall, in or out of turn.',
    card: { name: 'Fall', usage: 'passive', effect: 'fall' },
  },
  // Misdirection: Disarm, Sap and Feint.
  disarm: {
    help: 'Knocks a foe’s weapons onto a random free tile beside it.',
    card: { name: 'Disarm', hit: 'disarm' },
    house: roll('dexterity', 'reflex'),
  },
  sap: {
    help: 'Dazes a foe and sends it stumbling, which can provoke your allies.',
    card: { name: 'Sap', hit: 'dazed until the end of your next turn, stumble' },
    house: roll('strength', 'fortitude'),
  },
  feint: {
    help: 'Gains advantage against a foe for the rest of this turn. Once a fight.',
    card: { name: 'Feint', usage: 'encounter', hit: 'feinted until the end of your turn' },
    house: { ...roll('cunning', 'willpower'), cost: 'minor' },
  },
  aid: {
    help: 'Heals 1d6 + Cunning, once a fight for each patient. Both of you are exposed until your next turn.',
    card: {
      name: 'First Aid',
      target: 'ally',
      once: 'on',
      effect:
        'heal 1d6 + cunning, exposed until the start of your next turn, you are exposed until the start of your next turn',
    },
    house: { cost: 'standard', range: '1' },
  },
  insight: {
    help: 'Searches for what is hidden: a minor action the first time in a fight, and then a move.',
    card: {
      name: 'Insight',
      usage: 'encounter',
      cost: 'minor',
      later: 'move',
      vs: 'difficulty',
      hit: 'note: Whatever is hidden there is revealed',
    },
    house: { attack: 'intelligence' },
  },
  coup: {
    help: 'Deals three times the weapon’s damage to a helpless foe, with no roll to hit.',
    card: {
      name: 'Coup de Grâce',
      target: 'helpless',
      needs: 'melee',
      vs: 'armor',
      effect: 'triple 1[W] damage',
    },
    house: { cost: 'standard' },
  },
} satisfies Record<string, General>;
export type GeneralKey = keyof typeof GENERAL;

export const GENERAL_KEYS = Object.keys(GENERAL) as GeneralKey[];

const STATS = [{ value: 'weapon', label: 'Weapon’s' }, ...SCALING_CHOICES, ...capitalised(SKILL_WORDS)];
const ATTACK_STAT = choice('Attack stat', STATS, { key: 'attack' });

export const GENERAL_HOUSE_RULES: readonly HouseRule[] = Object.entries<General>(GENERAL).flatMap(
  ([key, { card, house = {} }]) =>
    Object.entries(house).map(([part, text]): HouseRule => {
      const field = fieldNamed([ATTACK_STAT, ...activityFields(TERMS)], part);
      return {
        ...field,
        key: `${key}-${part}`,
        blank: undefined,
        default: readField(field, text),
        standing: 'house default',
        action: key,
        group: card.name,
      };
    }),
);

const inCampaign = memoize((house: Values, key: GeneralKey): Activity => {
  const { card, house: defaults = {} }: General = GENERAL[key];
  const chosen = Object.entries(defaults).map(([part, text]) => [
    part,
    String(house[`${key}-${part}`] ?? text),
  ]);
  return readAbility({ ...card, ...(Object.fromEntries(chosen) as RawFields) });
});

/** A general ability as this campaign plays it. */
export const generalAbility = (key: GeneralKey, house: Values): Activity => inCampaign(house, key);
