import type { Tile } from '../../field/geometry';
import { inMarchingOrder } from '../../play/exploration/party';
import type { Creature, PlayState } from '../../play/state';
import type { Campaign } from '../binder';
import { USUAL_PARTY } from '../dungeon/generate/stock';
import type { Encounter } from './model';
import { specimenIn, type Arrangement } from './placing';
import type { Figure } from './staging';

export interface StandingFigure extends Figure {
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
  isStocked?: boolean;
}

/** Everyone on an encounter's map. While there is no party, stand-ins hold its places. */
export function figuresOf(
  campaign: Campaign,
  state: PlayState,
  { waves }: Encounter,
  { partyAt, groups, stock }: Arrangement,
): StandingFigure[] {
  const heroes = inMarchingOrder(state);
  const party = partyAt.slice(0, heroes.length || USUAL_PARTY).map((at, nth): StandingFigure => {
    const look = heroes[nth] ?? { name: `Hero ${nth + 1}`, side: 'party', icon: null, picture: null };
    return { key: `party ${nth}`, group: null, nth, name: look.name, look, at, size: heroes[nth]?.size ?? 1 };
  });
  const foes = [...stock, ...groups].flatMap((group) => {
    const look = specimenIn(campaign, group);
    const wave = waves.find(({ id }) => id === group.wave);
    return group.members.flatMap(({ at, hidden }, nth): StandingFigure[] => {
      if (!look || !at) return [];
      const number = group.members.length > 1 ? nth + 1 : undefined;
      return [
        {
          key: `${stock.includes(group)} ${group.id} ${nth}`,
          group: group.id,
          nth,
          name: number ? `${look.name} ${number}` : look.name,
          look,
          at,
          size: look.size,
          number,
          hidden,
          arrives: wave && `${wave.name}, ${wave.round === null ? 'on cue' : `round ${wave.round}`}`,
          isStocked: stock.includes(group),
        },
      ];
    });
  });
  return [...party, ...foes];
}
