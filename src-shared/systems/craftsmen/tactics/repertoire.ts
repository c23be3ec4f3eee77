/** The abilities among which a creature's tactics choose. */

import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { RuleSystem } from '../../../rules/system/system';
import * as shared from '../../../tactics/outlook';
import type { AbilityUse } from '../ability/ability-use';
import { generalAbility, type GeneralKey } from '../ability/general';
import { isInStanceFor } from '../ability/passives';
import { lifeAt } from '../fleeing-the-light';
import type { Sheet } from '../sheet';
import { has, hasFrom } from '../statuses';

export type Fighter = Creature<Sheet>;
export type Outlook = shared.Outlook<Sheet>;

/** A marked creature goes for whoever marked it. */
export function outlookOf(system: RuleSystem<Sheet>, state: PlayState<Sheet>, actor: Fighter): Outlook {
  const outlook = shared.outlookOf(system, state, actor);
  const hasMarked = ({ id }: Fighter): number => Number(hasFrom(actor, 'marked', id));
  if (has(actor, 'marked')) outlook.targets.sort((a, b) => hasMarked(b) - hasMarked(a));
  return outlook;
}

export const general = (
  { state }: Outlook,
  key: GeneralKey,
  options: shared.Option['options'] = {},
): shared.Option => ({ key, activity: generalAbility(key, state.house), options });

function isHeld({ effects, id }: Fighter, name: string): boolean {
  for (const effect of effects)
    if (effect.name === name && effect.source !== null && effect.source !== id) return true;
  return false;
}

/** The general abilities that a repertoire can hold. */
export const GENERAL_OPTIONS = ['attack', 'beat', 'escape', 'coup', 'aid'] as const;

/** The abilities that a creature could use now. Only creatures that can flee the light give First Aid. */
export function repertoireOf(outlook: Outlook): shared.Option[] {
  const { system, actor, targets } = outlook;
  const { maxHp, side, sheet } = actor;
  const options = [general(outlook, 'attack')];
  if (sheet.offHand)
    options.push(
      general(outlook, 'attack', { with: 'both' }),
      general(outlook, 'attack', { with: 'off-hand' }),
    );
  for (const option of shared.ownOptionsOf(system, actor).inTurn)
    if (shared.canAfford(outlook, option.activity) && isInStanceFor(actor, option.activity))
      options.push(option);
  if (isHeld(actor, 'grappling')) options.push(general(outlook, 'beat'));
  if (isHeld(actor, 'grappled')) options.push(general(outlook, 'escape'));
  if (targets.some((target) => has(target, 'helpless'))) options.push(general(outlook, 'coup'));
  if (lifeAt({ hp: 0, maxHp, side, sheet }) === 'dying') options.push(general(outlook, 'aid'));
  return options;
}

export const useOn = (outlook: Outlook, option: shared.Option, target: Fighter): AbilityUse =>
  shared.useAt(outlook, option, target) as AbilityUse;
