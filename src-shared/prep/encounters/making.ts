import { roomTitle } from '../../features/rooms/rooms';
import { readText } from '../../forms/fields';
import type { Room } from '../../model/dungeon';
import type { PlayState } from '../../model/state';
import { bestiaryOf, findFoes } from '../bestiary';
import type { Campaign } from '../binder';
import { Chance } from '../chance';
import { bandFor } from '../dungeon/generate/foes';
import { stockOf } from '../dungeon/generate/stock';
import { freeTitle, LONGEST_TITLE } from '../names';
import { copyParcels } from '../parcels';
import { encounterInRoom, encountersOf } from './encounters';
import { withFoes } from './foes';
import { blankEncounter, type EncounterKind } from './model';
import { USUAL_SIZE, withBattlefield, withBlankField } from './staging';

export const readEncounterName = (text: string): string =>
  readText('An encounter’s name', text, LONGEST_TITLE);

const unusedName = (campaign: Campaign, wanted: string): string =>
  freeTitle(encountersOf(campaign).all, wanted);

/** Each function here that makes an encounter gives its id. */
export const startEncounter = (campaign: Campaign, kind: EncounterKind): string =>
  encountersOf(campaign).add((id) =>
    kind === 'fight'
      ? withBlankField(blankEncounter(id, unusedName(campaign, 'Untitled fight')), USUAL_SIZE)
      : blankEncounter(id, unusedName(campaign, 'Untitled scene'), kind),
  );

export function duplicateEncounter(campaign: Campaign, id: string): string {
  const encounters = encountersOf(campaign);
  const original = encounters.require(id);
  const name = unusedName(campaign, original.name);
  const withCopies = copyParcels(campaign, `Copy the reward of ${original.name}`, original.parcels);
  return encounters.add((copy) => ({ ...withCopies(original), id: copy, name }));
}

/** Gives the id of the room's encounter, and makes one where the room has none. */
export const encounterForRoom = (campaign: Campaign, dungeon: string, level: string, room: Room): string =>
  encounterInRoom(campaign, dungeon, room.id)?.id ??
  encountersOf(campaign).add((id) => ({
    ...blankEncounter(id, unusedName(campaign, roomTitle(room))),
    room: { dungeon, level, id: room.id },
  }));

/** An ambush at a ford, by foes of the bestiary that suit tonight's party. */
export function exampleEncounter(campaign: Campaign, state: PlayState): string {
  const example = campaign.system.content.foes?.example;
  if (example && findFoes(campaign, '').length === 0)
    bestiaryOf(campaign).put(`Add ${example.name}`, example);
  const band = bandFor(stockOf(campaign, state), 'wild', 'lair', new Chance('example'));
  const foes = band.flatMap(({ id }) => bestiaryOf(campaign).get(id) ?? []);
  return encountersOf(campaign).add((id, newId) => {
    const bare = {
      ...blankEncounter(id, unusedName(campaign, 'Ambush at the ford')),
      notes: 'They wait until the party is in the water, and run once their leader falls.',
    };
    const staged = withBattlefield(bare, { place: 'ford', seed: 'example' }, USUAL_SIZE);
    return foes.reduce((encounter, foe) => withFoes(encounter, foe, 1, null, newId), staged);
  });
}
