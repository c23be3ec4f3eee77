/** Where each section of a definition stands on the Game screen, and the words that introduce it. */

import type { SectionName } from '#shared/model/definition/index';

export const TABS = {
  sheet: 'Sheet',
  tests: 'Tests',
  harm: 'Harm',
  round: 'Round',
  world: 'World',
  reference: 'Reference',
};
export type Tab = keyof typeof TABS;

interface Introduction {
  tab: Tab;
  purpose?: string;
  /** Shown while a list is empty. */
  example?: string;
}

/** In the order of the screen. */
export const INTRODUCTIONS: Record<SectionName, Introduction> = {
  about: { tab: 'sheet' },
  stats: {
    tab: 'sheet',
    purpose: 'What you fill in for each creature.',
    example: 'might, a number that starts as 2',
  },
  figures: {
    tab: 'sheet',
    purpose: 'What is worked out from the stats.',
    example: 'defence, with the formula 10+agility',
  },
  counters: {
    tab: 'sheet',
    purpose: 'What rises or is spent in play.',
    example: 'stress, with a maximum of 6, reset after a rest',
  },
  health: { tab: 'sheet', purpose: 'What harm comes off, and what puts a creature down or kills it.' },
  attack: { tab: 'tests', purpose: 'How one creature tries to hit another.' },
  check: { tab: 'tests', purpose: 'How a creature tries anything else.' },
  save: { tab: 'tests', purpose: 'How a creature resists a trap or an ability.' },
  bands: {
    tab: 'tests',
    purpose: 'Outcomes beyond success and failure. The first band that fits counts.',
    example: 'a critical when the dice alone show at least 20',
  },
  verdicts: { tab: 'tests', purpose: 'What your game calls them, such as “Partial”.' },
  advantage: { tab: 'tests' },
  difficulties: { tab: 'tests', purpose: 'The numbers that doors, traps and scenes go by.' },
  harm: { tab: 'harm', purpose: 'What a hit deals, and what armour does about it.' },
  injuries: {
    tab: 'harm',
    purpose: 'What befalls a creature that drops. Its roll is under Health, on the Sheet tab.',
    example: 'up to 2, “Knocked out”, and then up to 6, “A mortal wound”',
  },
  round: { tab: 'round', purpose: 'Who acts when, and how much.' },
  phases: {
    tab: 'round',
    purpose: 'The named parts of each round, in order.',
    example: 'Missiles and then Melee, each with turns for everyone',
  },
  costs: {
    tab: 'round',
    purpose: 'What an ability can cost, beside the usual.',
    example: 'quick, which costs 0',
  },
  conditions: {
    tab: 'world',
    purpose: 'What a creature can be under, and what that does.',
    example: 'prone, with the modifier “-2 attacks”',
  },
  distances: { tab: 'world' },
  ranges: { tab: 'world', purpose: 'Names in place of numbers.', example: 'near, up to 6 tiles' },
  rests: {
    tab: 'world',
    purpose: 'How the party recovers.',
    example: 'a breather, which takes 10 minutes and heals 1d6',
  },
  coins: {
    tab: 'world',
    purpose: 'The money of your world.',
    example: 'penny, worth 1, and crown, worth 60',
  },
  experience: { tab: 'world' },
  gear: { tab: 'world', purpose: 'The stats that weapons and armour change.' },
  traps: { tab: 'world' },
  reference: {
    tab: 'reference',
    purpose: 'Your own words, for the Rules screen and the search.',
    example: '“Pushing a roll”, with a paragraph on when it is allowed',
  },
};

export const sectionsOn = (tab: Tab): SectionName[] =>
  (Object.keys(INTRODUCTIONS) as SectionName[]).filter((section) => INTRODUCTIONS[section].tab === tab);

/** A short guide to formulas, in which `might` stands for any stat. */
export const FORMULA_GUIDE = {
  numbers: { '(might+1)/2': 'arithmetic', 'max(1, might)': 'or min', 'if(might>2, 1, 0)': 'either' },
  dice: {
    '2d6+might': 'a sum',
    '(might)d6>=5': 'count successes',
    '3d6kh1': 'best die',
    '1d6!': 'explodes',
    '4dF': 'Fate',
  },
};
