import { meanBy, sum } from 'es-toolkit';
import { AFFLICTION } from '../../../features/afflictions/design-type';
import { specimenOf, strengthOf } from '../../../features/roster/foe-sheet';
import { TRAP } from '../../../features/traps/design-type';
import { carrying } from '../../../features/traps/venom';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { DesignBody } from '../../../model/design';
import type { Foe } from '../../../model/foe';
import { heroesIn, type PlayState } from '../../../model/state';
import { attempt } from '../../../util/refusal';
import { findFoes } from '../../bestiary';
import type { Campaign } from '../../binder';
import { designsOf, type Design } from '../../workshop';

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

/** Without a party or a game's stand-ins, the generator assumes this many heroes, each a match for a middling foe. */
export const USUAL_PARTY = 4;

export function tagsOf({ system }: Campaign, foe: Foe): readonly string[] | undefined {
  const { foes } = system.content;
  return foes?.tagsOf ? foes.tagsOf(foe) : foe.tags;
}

/** The foes of the bestiary that may be picked for the DM, the weakest first. */
export function ratedFoesOf(
  campaign: Campaign,
  house: Values,
  isWanted?: (tags: readonly string[]) => boolean,
): RatedFoe[] {
  const { system } = campaign;
  return findFoes(campaign, '')
    .flatMap((foe): RatedFoe[] => {
      const tags = tagsOf(campaign, foe);
      if (!tags || isWanted?.(tags) === false) return [];
      const specimen = attempt(() => specimenOf(system, foe));
      if (specimen.kind === 'refusal' || specimen.value.tokenless) return [];
      const strength = strengthOf(system, specimen.value, house);
      return [{ id: foe.id, name: foe.name, tags, size: specimen.value.size, strength }];
    })
    .sort((a, b) => a.strength - b.strength);
}

/** A ready trap grows with the party, in a game that says how. The DM's own stay as they were designed. */
function trapFor({ system }: Campaign, trap: Design, heroes: readonly Creature[], house: Values): Design {
  const { trapAtLevel } = system.combat.hazards;
  if (!trapAtLevel || !trap.activities || trap.source === 'yours' || heroes.length === 0) return trap;
  const level = meanBy(heroes, ({ sheet }) => system.content.treasure?.levelOf?.(sheet, house) ?? 1);
  return { ...trap, activities: trap.activities.map((each) => trapAtLevel(each, Math.round(level))) };
}

export function stockOf(campaign: Campaign, state: PlayState): Stock {
  const { system } = campaign;
  const foes = ratedFoesOf(campaign, state.house);
  const afflictions = designsOf(campaign, AFFLICTION).all.map(({ raw }) => raw);
  const heroes = heroesIn(state).filter(({ life }) => life !== 'dead');
  const standIns = heroes.length === 0 ? system.content.standIns?.at(1) : undefined;
  const party =
    standIns?.map((hero): Creature => ({
      ...specimenOf(system, { ...hero, abilities: [] }),
      side: 'party',
    })) ?? heroes;
  return {
    heroes: heroes.length,
    strength:
      sum(party.map((hero) => strengthOf(system, hero, state.house))) ||
      USUAL_PARTY * (foes.at(foes.length >> 1)?.strength ?? 1),
    foes,
    traps: designsOf(campaign, TRAP).all.map((trap) =>
      carrying(trapFor(campaign, trap, heroes, state.house), afflictions),
    ),
  };
}
