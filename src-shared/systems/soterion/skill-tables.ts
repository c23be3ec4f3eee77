import type { Category, Examples } from './difficulty';
import type { Band } from './margins';

export const FIGHTING: Examples = {
  easy: 'even footing',
  average: 'uneven, loose or rocky ground',
  difficult: 'blurred vision',
  hard: 'dizzy or disoriented',
  heroic: 'blind',
  impossible: 'blind in an ice storm',
};

/** The attacker's conditions that set the difficulty, the worst first. */
export const HINDRANCES: readonly [string, Category][] = [
  ['blind', 'heroic'],
  ['dizzy', 'hard'],
  ['blurred vision', 'difficult'],
];

export const REACTIONS = ['loving', 'friendly', 'neutral', 'agitated', 'aggressive'] as const;

export const MARGIN_FOR_A_REACTION = 5;

export const EMPATHY = {
  domestic: { neutral: 'easy', agitated: 'average', aggressive: 'difficult' },
  livestock: { neutral: 'average', agitated: 'difficult', aggressive: 'hard' },
  wild: { neutral: 'hard', agitated: 'heroic', aggressive: 'impossible' },
} as const;

export const HANDLING: Examples = {
  easy: 'a dog',
  average: 'a horse or parrot',
  difficult: 'livestock or a small monkey',
  hard: 'a cat, or most birds',
  heroic: 'most wild animals',
  impossible: 'a fierce wild animal',
};

export const TRAINING: readonly Band[] = [
  { margin: 0, result: 'is at ease among people' },
  { margin: 5, result: 'can be led or harnessed' },
  { margin: 10, result: 'learns 3 simple actions' },
  { margin: 15, result: 'learns 5 simple actions and 1 complex action' },
  { margin: 20, result: 'learns 7 simple actions and 3 complex actions' },
];

export const APPRAISAL = { percent: 50, forEachPoint: 2, categoriesOutsideArea: 2 };

export const FOOTING: Examples = {
  easy: 'gravel or ice',
  average: 'a firm ledge',
  difficult: 'a ledge in rain or under gravel',
  hard: 'a tightrope, or a windy or icy ledge',
  heroic: 'a tightrope in bad weather, or a ledge in a gale',
};

export const FEET_FOR_A_ROLL = 10;

export const DOORS: Examples = {
  easy: 'wood, locked',
  average: 'wood, locked and bolted',
  difficult: 'iron-bound, with a 2 by 8 bar',
  hard: 'iron-bound, with a 4 by 4 bar',
  heroic: 'metal, with an 8 by 8 wooden bar',
  impossible: 'metal, with a metal bar',
};

export const BRUTE_FORCE = { penalty: 30, mostNeeded: 30 };

export const LISTENERS: Examples = {
  easy: 'friendly',
  average: 'neutral',
  difficult: 'fearful',
  hard: 'agitated',
  heroic: 'hostile',
  impossible: 'combative',
};

export const DISGUISES: Examples = {
  easy: 'one of your own race',
  average: 'another gender',
  difficult: 'a certain person, barely known to them',
  hard: 'a certain person, known to them',
  heroic: 'a certain person, well known to them',
  impossible: 'a certain person, very close to them',
};

export const SEEING_THROUGH_A_DISGUISE = 9;
