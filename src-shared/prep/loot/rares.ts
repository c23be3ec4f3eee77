import type { Game } from '../../engine/game';
import { raresHad, rarityOf } from '../../features/spoils/holdings';
import type { Parcel } from '../../model/parcel';
import { spoilsIn } from '../../model/spoils';
import type { Campaign } from '../binder';
import { listParcels } from './holders';
import type { NewItem } from './parcels';

export type Play = Pick<Game, 'state' | 'takenPrep'>;

export interface Rares {
  had: number;
  /** For each that is prepared or among the spoils, the level that it is meant for. */
  waiting: readonly number[];
}

/** A party that starts late catches up no faster than this, so that one dungeon does not pay the whole debt. */
const MOST_WAITING_A_LEVEL = 2;

/** Says of a parcel whether it has reached the Table, by any road. */
export function offeredIn(play: Play): (parcel: Parcel) => boolean {
  const ids = play.takenPrep;
  return ({ id, items }) => ids.has(id) || items.some((item) => ids.has(item.id));
}

const raresAmong = (items: readonly NewItem[], level: number): number[] =>
  items.flatMap(({ rarity }) => (rarity === 'rare' ? level : []));

export const withRaresOf = (rares: Rares, items: readonly NewItem[], level: number): Rares => ({
  ...rares,
  waiting: [...rares.waiting, ...raresAmong(items, level)],
});

/** `except` is a parcel that is about to be rolled again. */
export function raresOf(campaign: Campaign, play: Play, partyLevel: number, except?: string): Rares {
  const isOffered = offeredIn(play);
  return {
    had: raresHad(campaign.system, play.state),
    waiting: [
      ...spoilsIn(play.state).items.flatMap((item) => (rarityOf(item) === 'rare' ? partyLevel : [])),
      ...listParcels(campaign).flatMap(({ parcel }) =>
        parcel.id === except || isOffered(parcel) ? [] : raresAmong(parcel.items, parcel.level),
      ),
    ],
  };
}

/** By a level, a party should have had about that many. */
export const isRareDue = ({ had, waiting }: Rares, level: number): boolean =>
  had + waiting.filter((each) => each <= level).length < level &&
  waiting.filter((each) => each === level).length < MOST_WAITING_A_LEVEL;
