import { sum } from 'es-toolkit';
import { AFFLICTION } from '../../../features/afflictions/design-type';
import { specimenOf, strengthOf } from '../../../features/roster/foe-sheet';
import { TRAP } from '../../../features/traps/design-type';
import { carrying } from '../../../features/traps/venom';
import type { DesignBody } from '../../../model/design';
import { heroesIn, type PlayState } from '../../../model/state';
import { attempt } from '../../../util/refusal';
import { findFoes } from '../../bestiary';
import type { Campaign } from '../../binder';
import { designsOf } from '../../workshop';

export interface RatedFoe {
  id: string;
  name: string;
  tags: readonly string[];
  size: number;
  strength: number;
}

/** All that the generator takes from a campaign. */
export interface Stock {
  /** How many of the party are here tonight. */
  heroes: number;
  strength: number;
  /** The weakest first. */
  foes: readonly RatedFoe[];
  traps: readonly DesignBody[];
}

/** Without a party, the generator assumes this many heroes, each a match for a middling foe. */
export const USUAL_PARTY = 4;

export function stockOf(campaign: Campaign, state: PlayState): Stock {
  const { system } = campaign;
  const foes = findFoes(campaign, '')
    .flatMap((foe): RatedFoe[] => {
      const specimen = attempt(() => specimenOf(system, foe));
      if (specimen.kind === 'refusal' || specimen.value.tokenless) return [];
      const strength = strengthOf(system, specimen.value, state.house);
      return [{ id: foe.id, name: foe.name, tags: foe.tags, size: specimen.value.size, strength }];
    })
    .sort((a, b) => a.strength - b.strength);
  const afflictions = designsOf(campaign, AFFLICTION).all.map(({ raw }) => raw);
  const heroes = heroesIn(state).filter(({ life }) => life !== 'dead');
  return {
    heroes: heroes.length,
    strength:
      sum(heroes.map((hero) => strengthOf(system, hero, state.house))) ||
      USUAL_PARTY * (foes.at(foes.length >> 1)?.strength ?? 1),
    foes,
    traps: designsOf(campaign, TRAP).all.map((trap) => carrying(trap, afflictions)),
  };
}
