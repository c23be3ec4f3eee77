/** The abilities among which a creature's tactics choose. */

import type { Tile } from '../../../grid/geometry';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { abilityKey } from '../../../rules/abilities';
import { declaredOn, useOf, useOn as useWithoutArea } from '../../../rules/activity/use';
import type { Command } from '../../../rules/registered';
import { keyOf, partsOf } from '../../../rules/repertoire';
import { usesLeft } from '../../../rules/resources';
import type { RuleSystem } from '../../../rules/system/system';
import { enemiesOf, targetsOf } from '../../../tactics/targets';
import { act } from '../../../tactics/turn';
import { onceFor } from '../../../util/memo';
import type { AbilityUse } from '../ability/ability-use';
import { generalAbility, type GeneralKey } from '../ability/general';
import type { UseOptions } from '../ability/options';
import { isInStanceFor, ownAbilities } from '../ability/passives';
import { isNonCombat, settingsOf, usualCostOf } from '../ability/settings';
import { lifeAt } from '../fleeing-the-light';
import type { Sheet } from '../sheet';
import { has, hasFrom } from '../statuses';
import { METRIC } from '../threat';

export type Fighter = Creature<Sheet>;

/** How things stand for one creature. `targets` are the enemies that it can pick out, the best first. */
export interface Outlook {
  system: RuleSystem<Sheet>;
  state: PlayState<Sheet>;
  actor: Fighter;
  targets: Fighter[];
}

/** An ability, and how it is used. */
export interface Option {
  key: string;
  ability: Activity;
  options: Pick<UseOptions, 'with'>;
}

export function outlookOf(system: RuleSystem<Sheet>, state: PlayState<Sheet>, actor: Fighter): Outlook {
  const seen = enemiesOf(state, actor).filter((enemy) => !has(enemy, 'stealthed'));
  const hasMarked = ({ id }: Fighter): number => Number(hasFrom(actor, 'marked', id));
  const targets = targetsOf(METRIC, state, actor, seen).sort((a, b) => hasMarked(b) - hasMarked(a));
  return { system, state, actor, targets };
}

export const general = ({ state }: Outlook, key: GeneralKey, options: Option['options'] = {}): Option => ({
  key,
  ability: generalAbility(key, state.house),
  options,
});

/** The rules put no end to a free at-will, so it is used only for what does not add up. */
const isEndless = (ability: Activity): boolean =>
  usualCostOf(ability) === 'free' &&
  !ability.uses &&
  (!!ability.test || partsOf(ability).some(({ kind }) => kind !== 'modifier'));

const isChosen = (ability: Activity): boolean =>
  !ability.passive &&
  !ability.trigger &&
  !isNonCombat(ability) &&
  ability.test !== 'check' &&
  !isEndless(ability);

const ownOptionsOf = onceFor((sheet: Sheet): Option[] =>
  ownAbilities({ sheet })
    .filter(isChosen)
    .map((ability) => ({ key: abilityKey(keyOf(ability)), ability, options: {} })),
);

const isHeld = ({ effects, id }: Fighter, name: string): boolean =>
  effects.some((effect) => effect.name === name && effect.source !== null && effect.source !== id);

/** The abilities that a creature could use now. Only creatures that can flee the light give First Aid. */
export function repertoireOf(outlook: Outlook): Option[] {
  const { actor, targets } = outlook;
  const { offHand } = actor.sheet;
  return [
    general(outlook, 'attack'),
    ...(offHand
      ? (['both', 'off-hand'] as const).map((grip) => general(outlook, 'attack', { with: grip }))
      : []),
    ...ownOptionsOf(actor.sheet),
    ...(isHeld(actor, 'grappling') ? [general(outlook, 'beat')] : []),
    ...(isHeld(actor, 'grappled') ? [general(outlook, 'escape')] : []),
    ...(targets.some((target) => has(target, 'helpless')) ? [general(outlook, 'coup')] : []),
    ...(lifeAt({ ...actor, hp: 0 }) === 'dying' ? [general(outlook, 'aid')] : []),
  ].filter(
    ({ ability }) =>
      (usesLeft(actor, ability) > 0 || settingsOf(ability).later) &&
      isInStanceFor(actor, ability) &&
      (ability.target !== 'captive' || isHeld(actor, 'grappling')) &&
      (ability.target !== 'captor' || isHeld(actor, 'grappled')),
  );
}

/** The use of an option on one creature, with no area laid out. */
export const useOn = (
  { system, state, actor }: Outlook,
  { ability, options }: Option,
  target: Fighter,
): AbilityUse =>
  (ability.area ? useWithoutArea : useOf)(
    system,
    state,
    ability,
    declaredOn(actor, target, options),
  ) as AbilityUse;

export const commandFor = (
  actor: Fighter,
  { key, options }: Option,
  targets: readonly Fighter[],
  tiles?: Tile[],
): Command => act(actor, key, targets, { tiles, options });
