import { inMarchingOrder } from '../../features/exploration/party';
import type { Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { Campaign } from '../binder';
import { USUAL_PARTY } from '../dungeon/generate/stock';
import type { Encounter, FoeGroup } from './model';
import { specimenIn } from './placing';
import type { TokenAddress } from './staging';

export interface StandingFigure extends TokenAddress {
  key: string;
  name: string;
  look: Pick<Creature, 'name' | 'side' | 'icon' | 'picture'>;
  at: Tile;
  size: number;
  /** Within its group, where that has several. */
  number?: number;
  hidden?: boolean;
  /** When its wave comes. */
  arrives?: string;
}

/** While there is no party, stand-ins hold its places. */
export function heroFigures(state: PlayState, partyAt: readonly Tile[]): StandingFigure[] {
  const heroes = inMarchingOrder(state);
  return partyAt.slice(0, heroes.length || USUAL_PARTY).map((at, nth): StandingFigure => {
    const look = heroes[nth] ?? { name: `Hero ${nth + 1}`, side: 'party', icon: null, picture: null };
    return { key: `party ${nth}`, group: null, nth, name: look.name, look, at, size: heroes[nth]?.size ?? 1 };
  });
}

export function foeFigures(
  campaign: Campaign,
  { waves }: Encounter,
  groups: readonly FoeGroup[],
): StandingFigure[] {
  return groups.flatMap((group) => {
    const look = specimenIn(campaign, group);
    const wave = waves.find(({ id }) => id === group.wave);
    const arrives = wave && `${wave.name}, ${wave.round === null ? 'on cue' : `round ${wave.round}`}`;
    return group.members.flatMap(({ at, hidden }, nth): StandingFigure[] => {
      if (!look || look.tokenless || !at) return [];
      const number = group.members.length > 1 ? nth + 1 : undefined;
      const name = number ? `${look.name} ${number}` : look.name;
      const figure = { key: `${group.id} ${nth}`, group: group.id, nth, name, look, at, size: look.size };
      return [{ ...figure, number, hidden, arrives }];
    });
  });
}
