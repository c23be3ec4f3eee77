/** Makes the general abilities, and one that is improvised, into actions. */

import { pick } from 'es-toolkit';
import { defineFields, sharing } from '../../../forms/define';
import { fieldNamed, formOf } from '../../../forms/fields';
import type { Values } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { activityAction, standingOf } from '../../../rules/abilities';
import { cardLinesOf } from '../../../rules/activity-text/card';
import { activityFields } from '../../../rules/activity-text/fields';
import { impliesTarget } from '../../../rules/activity/use';
import { partsOf } from '../../../rules/repertoire';
import { usesLeft } from '../../../rules/resources';
import type { Action } from '../../../rules/system/actions';
import type { Sheet } from '../sheet';
import { GENERAL, generalAbility, type GeneralKey } from './general';
import { optionsFor, ROLL_OPTIONS } from './options';
import { hasManoeuvre, settingsOf } from './settings';
import { readAbility, TERMS } from './vocabulary';

export const movesUser = (ability: Activity): boolean =>
  ['charge', 'leap', 'climb'].some((name) => hasManoeuvre(partsOf(ability), name));

/** An ability that only costs more once it is spent is not marked so. */
export const standing = (actor: Creature, ability: Activity): string | undefined =>
  settingsOf(ability).later && usesLeft(actor, ability) === 0 ? undefined : standingOf(actor, ability);

export function generalAction(key: GeneralKey): Action<Sheet> {
  const ability = generalAbility(key, {});
  return {
    key,
    label: ability.name,
    help: GENERAL[key].help,
    targeted: !impliesTarget(TERMS, ability),
    options: optionsFor(ability),
    card: (house) => cardLinesOf(TERMS, generalAbility(key, house)),
    standing: (actor) => standing(actor, ability),
    movesUser: () => movesUser(ability),
    ...activityAction((house) => generalAbility(key, house)),
  };
}

const STUNT_KEYS = [
  'hit',
  'name',
  'attack',
  'vs',
  'range',
  'area',
  'catches',
  'cost',
  'critical',
  'miss',
  'effect',
];

const stuntOf = (_house: Values, options: Values): Activity =>
  readAbility({
    name: 'a stunt',
    ...(!options.effect && { hit: '1[W] damage' }),
    ...formOf(pick(options, STUNT_KEYS)),
  });

/** An improvised attack is an ability that the DM writes for one use. */
export const improvise: Action<Sheet> = {
  key: 'improvise',
  label: 'Improvise',
  namedBy: 'name',
  typedOnly: true,
  help: 'An attack against a defence, written on the spot in the phrases of an ability.',
  targeted: true,
  options: [
    ...STUNT_KEYS.map((key) => fieldNamed(activityFields(TERMS), key)).map((field) =>
      field.key === 'name' ? { ...field, blank: 'a stunt' } : field,
    ),
    ...defineFields(sharing({ rare: true }, ROLL_OPTIONS)),
  ],
  movesUser: (house, options) => movesUser(stuntOf(house, options)),
  ...activityAction(stuntOf),
};
