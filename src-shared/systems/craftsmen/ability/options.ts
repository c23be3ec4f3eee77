import { choicesOf, type FormField } from '../../../forms/fields';
import { CHECK_OUTCOME } from '../../../rules/checks';
import { SECRET } from '../../../rules/secret';
import { COST } from '../economy';
import { STEALTH_MODIFIER } from '../stealth';
import { SCALING_CHOICES } from '../weapons';
import { partsOf, type Ability } from './ability';
import { usesWeapon } from './ability-use';
import { GRIPS } from './arms';
import { DEFENCE_CHOICES } from './fields';
import { hasManoeuvre } from './phrases';

const SMALL = { kind: 'number', min: -99, max: 99 } as const;
const PENALTY = { ...SMALL, usual: -2, blank: 'none', help: 'Usually −2 to −6.' } as const;
const MODIFIER: FormField = { key: 'mod', aliases: ['modifier'], label: 'Modifier', ...SMALL, blank: 'none' };
const POUNDS: FormField = { key: 'pounds', label: 'Pounds', kind: 'number', min: 0, max: 99_999, blank: '' };

export const ROLL_OPTIONS: readonly FormField[] = [
  {
    key: 'advantage',
    label: 'Advantage',
    kind: 'choice',
    blank: 'by the rules',
    choices: [
      { value: 'on', label: 'Yes, +2', aliases: ['yes', 'advantage'] },
      { value: 'off', label: 'No', aliases: ['no', 'no-advantage'] },
    ],
  },
  { key: 'cover', label: 'Cover', ...PENALTY },
  { key: 'concealment', aliases: ['concealed'], label: 'Concealment', ...PENALTY },
  MODIFIER,
  {
    key: 'outcome',
    label: 'Outcome',
    kind: 'choice',
    blank: 'roll for it',
    choices: choicesOf({ miss: 'Miss', hit: 'Hit', solid: 'Solid hit', critical: 'Critical hit' }),
  },
];

const ATTACK_OPTIONS: readonly FormField[] = [
  { key: 'vs', label: 'Against', kind: 'choice', blank: 'as usual', choices: DEFENCE_CHOICES, rare: true },
  { key: 'stat', label: 'Stat', kind: 'choice', blank: 'as usual', choices: SCALING_CHOICES, rare: true },
  { ...STEALTH_MODIFIER, rare: true },
  {
    key: 'opportunity',
    label: 'Of opportunity',
    kind: 'toggle',
    help: 'Out of turn and for no action, once between its turns.',
    rare: true,
  },
];

const DAMAGE_OPTIONS: readonly FormField[] = [
  { key: 'extra', label: 'Extra damage', kind: 'dice', blank: 'none' },
  { key: 'type', label: 'Damage type', kind: 'text', longest: 20, blank: 'as usual', rare: true },
  { key: 'true', label: 'True damage', kind: 'toggle', help: 'It must still hit, but is never mitigated.' },
];

const OBJECT_OPTIONS: readonly FormField[] = [
  {
    key: 'heft',
    label: 'The object',
    kind: 'choice',
    blank: 'medium',
    choices: choicesOf({ light: 'Light, 1d8', medium: 'Medium, 1d10', heavy: 'Heavy, 1d12' }),
  },
  POUNDS,
  {
    key: 'bulk',
    label: 'Tiles across',
    kind: 'number',
    min: 0,
    max: 5,
    blank: 'under one',
    help: 'A larger object attacks everyone where it lands, and stays there as scenery.',
  },
];

/** What the DM can say about one use of an ability. */
export function optionsFor(ability: Ability): FormField[] {
  const parts = partsOf(ability);
  const when = (applies: boolean, ...fields: readonly FormField[]): readonly FormField[] =>
    applies ? fields : [];
  const isCheck = ability.vs === 'difficulty';
  const charges = hasManoeuvre(parts, 'charge');
  const rolls = charges || (ability.attack !== null && !isCheck);
  return [
    ...when(
      isCheck,
      {
        key: 'difficulty',
        aliases: ['target'],
        label: 'Difficulty',
        ...SMALL,
        ...(ability.name === 'Insight' && { blank: 'only for traps' }),
        help: 'For a specialist 5 is easy, 8 medium and 11 hard. For anyone else, 0, 3 and 6.',
      },
      MODIFIER,
      SECRET,
      CHECK_OUTCOME,
    ),
    ...when(charges, {
      key: 'then',
      label: 'And then',
      kind: 'choice',
      blank: 'attack',
      choices: choicesOf({ attack: 'Attack', trip: 'Trip', grapple: 'Grapple' }),
    }),
    ...when(ability.needs === 'object', ...OBJECT_OPTIONS),
    ...when(hasManoeuvre(parts, 'lift'), POUNDS),
    ...when(
      hasManoeuvre(parts, 'fall'),
      { key: 'feet', label: 'Feet fallen', kind: 'number', min: 0, max: 9999, blank: '' },
      { key: 'damage', label: 'Fall damage', kind: 'dice', blank: 'by your table' },
    ),
    ...when(
      parts.some(({ kind }) => kind === 'push' || kind === 'pull'),
      { key: 'push', label: 'Tiles moved', kind: 'number', min: 0, max: 99, blank: 'as usual' },
    ),
    ...when(rolls, ...ROLL_OPTIONS),
    ...when(usesWeapon(ability) && ability.needs !== 'object', {
      key: 'with',
      label: 'With',
      kind: 'choice',
      blank: 'main hand',
      choices: choicesOf(GRIPS),
    }),
    ...when(charges || parts.some(({ kind }) => kind === 'damage'), ...DAMAGE_OPTIONS),
    ...when(rolls, ...ATTACK_OPTIONS),
    ...when(ability.usage !== 'passive', { ...COST, blank: 'as usual', rare: true }),
  ];
}
