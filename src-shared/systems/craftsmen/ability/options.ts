/** The DM's options for one use of an ability: combat advantage, cover, concealment, a decree and so on. */

import { pick } from 'es-toolkit';
import { defineFields, type ValuesOf } from '../../../forms/define';
import type { Choice, FormField } from '../../../forms/fields';
import { capitalised, choice, dice, int, text, toggle } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import { CHECK_OUTCOME } from '../../../rules/checks';
import { partsOf } from '../../../rules/repertoire';
import { SECRET } from '../../../rules/secret';
import { STEALTH_MODIFIER } from '../stealth';
import { COSTS, DEFENCE_CHOICES, SCALING_CHOICES } from '../terms';
import { GRIPS } from './arms';
import { hasManoeuvre, isInsight, settingsOf, usesWeapon } from './settings';

const PENALTY = { usual: -2, blank: 'none', help: 'Usually −2 to −6.' };
const AS_USUAL = { blank: 'as usual', rare: true };
const ADVANTAGE: Choice<'on' | 'off'>[] = [
  { value: 'on', label: 'Yes, +2', aliases: ['yes', 'advantage'] },
  { value: 'off', label: 'No', aliases: ['no', 'no-advantage'] },
];
const OUTCOMES = { miss: 'Miss', hit: 'Hit', solid: 'Solid hit', critical: 'Critical hit' };
const HEFTS = { light: 'Light, 1d8', medium: 'Medium, 1d10', heavy: 'Heavy, 1d12' };

export const ROLL_OPTIONS = {
  advantage: choice('Advantage', ADVANTAGE, { blank: 'by the rules' }),
  cover: int('Cover', -99, 99, PENALTY),
  concealment: int('Concealment', -99, 99, { ...PENALTY, aliases: ['concealed'] }),
  mod: int('Modifier', -99, 99, { aliases: ['modifier'], blank: 'none' }),
  outcome: choice('Outcome', OUTCOMES, { blank: 'roll for it' }),
};

const OPTIONS = {
  ...ROLL_OPTIONS,
  difficulty: int('Difficulty', -99, 99, {
    aliases: ['target'],
    help: 'For a specialist 5 is easy, 8 medium and 11 hard. For anyone else, 0, 3 and 6.',
  }),
  secret: SECRET,
  checkOutcome: CHECK_OUTCOME,
  then: choice('And then', capitalised(['attack', 'trip', 'grapple']), { blank: 'attack' }),
  heft: choice('The object', HEFTS, { blank: 'medium' }),
  pounds: int('Pounds', 0, 99_999, { blank: '' }),
  bulk: int('Tiles across', 0, 5, {
    blank: 'under one',
    help: 'A larger object attacks everyone where it lands, and stays there as scenery.',
  }),
  feet: int('Feet fallen', 0, 9999, { blank: '' }),
  damage: dice('Fall damage', { blank: 'by your table' }),
  push: int('Tiles moved', 0, 99, { blank: 'as usual' }),
  with: choice('With', GRIPS, { blank: 'main hand' }),
  extra: dice('Extra damage', { blank: 'none' }),
  type: text('Damage type', 20, AS_USUAL),
  true: toggle('True damage', { help: 'It must still hit, but is never mitigated.' }),
  vs: choice('Against', DEFENCE_CHOICES, AS_USUAL),
  stat: choice('Stat', SCALING_CHOICES, AS_USUAL),
  stealth: STEALTH_MODIFIER,
  opportunity: toggle('Of opportunity', {
    help: 'Out of turn and for no action, once between its turns.',
    rare: true,
  }),
  cost: choice('Action', COSTS, AS_USUAL),
};

/** The options as the kernel passes them, under their keys. A check's outcome has the key of an attack's. */
export type UseOptions = Omit<ValuesOf<typeof OPTIONS>, 'outcome' | 'checkOutcome'> & { outcome?: string };
type Name = keyof typeof OPTIONS;

/** The options that mean something for this ability, in the order of its form. */
export function optionsFor(ability: Activity, usual: readonly FormField[] = []): readonly FormField[] {
  const { needs } = settingsOf(ability);
  const parts = partsOf(ability);
  const when = (applies: boolean, ...names: Name[]): Name[] => (applies ? names : []);
  const isCheck = ability.test === 'check';
  const charges = hasManoeuvre(parts, 'charge');
  const rolls = charges || ability.test === 'attack' || !!ability.sequence;
  const difficulty = {
    ...OPTIONS.difficulty,
    ...(isInsight(ability) && { blank: 'only for traps' }),
  };
  const own = defineFields(
    pick({ ...OPTIONS, difficulty }, [
      ...when(isCheck, 'difficulty', 'mod', 'secret', 'checkOutcome'),
      ...when(charges, 'then'),
      ...when(needs === 'object', 'heft', 'pounds', 'bulk'),
      ...when(hasManoeuvre(parts, 'lift'), 'pounds'),
      ...when(hasManoeuvre(parts, 'fall'), 'feet', 'damage'),
      ...when(
        parts.some(({ kind }) => kind === 'push' || kind === 'pull') ||
          hasManoeuvre(parts, 'push by strength'),
        'push',
      ),
      ...when(rolls, 'advantage', 'cover', 'concealment', 'mod'),
      ...when(rolls && !isCheck, 'outcome'),
      ...when(usesWeapon(ability) && needs !== 'object', 'with'),
      ...when(charges || parts.some(({ kind }) => kind === 'damage'), 'extra', 'type', 'true'),
      ...when(rolls, 'vs', 'stat', 'stealth', 'opportunity'),
      ...when(!ability.passive, 'cost'),
    ]),
  );
  const ofSave =
    ability.test === 'save' ? usual.filter(({ key }) => !own.some((field) => field.key === key)) : [];
  return [...ofSave, ...own];
}
