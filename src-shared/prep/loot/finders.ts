import { sum } from 'es-toolkit';
import { coinWorthIn } from '../../features/inventory/purse';
import { isHero, type Creature } from '../../model/creature';
import type { Enchantment } from '../../model/find';
import type { DesignCopy } from '../../model/item';
import { everyoneIn } from '../../model/state';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import type { Campaign } from '../binder';
import { enchantmentsIn, gearIn } from '../gear';
import type { Crafter } from './materials';
import { raresOf, type PlaySoFar, type Rares } from './rares';

/** All that the loot generator takes from a campaign. */
export interface Finders {
  system: RuleSystem;
  /** Includes the heroes who are away tonight, since loot is kept. */
  heroes: readonly Creature[];
  level: number;
  rares: Rares;
  crafters: readonly Crafter[];
  gear: readonly DesignCopy[];
  enchantments: readonly Enchantment[];
  coins: Coins;
}

/** The rares in the parcel `except` are not counted. */
export function findersOf(campaign: Campaign, play: PlaySoFar, except?: string): Finders {
  const { state } = play;
  const { system } = campaign;
  const { treasure } = system.content;
  const heroes = everyoneIn(state).filter((each) => isHero(each) && each.life !== 'dead');
  const levels = heroes.map(({ sheet }) => treasure?.levelOf?.(sheet, state.house) ?? 1);
  const level = Math.max(1, Math.round(sum(levels) / (levels.length || 1)));
  return {
    system,
    heroes,
    level,
    rares: raresOf(campaign, play, level, except),
    crafters: heroes.flatMap(({ name, sheet }) =>
      (treasure?.craftsOf?.(sheet) ?? []).map((craft) => ({ name, craft })),
    ),
    gear: gearIn(campaign),
    enchantments: enchantmentsIn(campaign),
    coins: coinWorthIn(system),
  };
}
