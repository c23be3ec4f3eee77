import type { Game } from '../../engine/game';
import { raresHad, rarityOf } from '../../features/spoils/holdings';
import type { Parcel } from '../../model/parcel';
import { spoilsIn } from '../../model/spoils';
import type { Campaign } from '../binder';
import type { NewItem } from '../parcels';
import { listParcels } from './holders';

export type PlaySoFar = Pick<Game, 'state' | 'takenPrep'>;

export interface Rares {
  had: number;
  /** For each rare item that is prepared or among the spoils, the level that it is meant for. */
  waiting: readonly number[];
}

/** A party that starts late catches up no faster than this, so that one dungeon does not pay the whole debt. */
const MOST_WAITING_A_LEVEL = 2;

/** Gives a test of whether a parcel, or any item of it, has reached the Table. */
export function offeredIn(play: PlaySoFar): (parcel: Parcel) => boolean {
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
export function raresOf(campaign: Campaign, play: PlaySoFar, partyLevel: number, except?: string): Rares {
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

/** A party should have had about one rare item for each of its levels. */
export const isRareDue = ({ had, waiting }: Rares, level: number): boolean =>
  had + waiting.filter((each) => each <= level).length < level &&
  waiting.filter((each) => each === level).length < MOST_WAITING_A_LEVEL;
