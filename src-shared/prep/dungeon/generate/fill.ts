import { upperFirst } from 'es-toolkit';
import type { Level, Room } from '../../../model/dungeon';
import type { Chance } from '../../chance';
import type { ParcelSize } from '../../parcels';
import { paragraphs } from '../../prose';
import { withField, withRoomChanged } from '../digging';
import type { NewId } from '../dungeons';
import { isInRoom } from '../shapes';
import { keyNote } from './doors';
import { place, withFeature, type PlacedFeature } from './dress';
import { bandFor, stand } from './foes';
import { Site } from './site';
import type { Stock } from './stock';
import { one, type Chamber, type Theme } from './theme';
import { trapFor } from './traps';

export type Role = 'entrance' | 'empty' | 'guard' | 'ambush' | 'trap' | 'lair' | 'vault';

/** Rolls a parcel for a room or a chest, and gives its id. */
export type Stow = (name: string, size: ParcelSize, chance: Chance) => string;

interface Filling {
  theme: Theme;
  stock: Stock;
  role: Role;
  chamber: Chamber;
  chance: Chance;
  newId: NewId;
  /** A preview leaves this out, and so has no parcels. */
  stow?: Stow;
}

/** The rooms between the entrance and the lair take these in turn, so that even a small dungeon has some of each. */
export const ROLES: readonly Role[] = ['guard', 'trap', 'ambush', 'empty', 'guard', 'empty', 'trap', 'guard'];

const LAST_RESORT = one('boulder', 'middle', 'A fallen stone lies {where}.');
const DOINGS = [
  'They are still, and slow to notice anyone who is quiet.',
  'They are restless, and can be heard from outside.',
  'They go for whoever carries a light.',
  'They fall back to the next room once half of them are down.',
  'They hold this room, and do not give chase beyond it.',
];

function furnishings(site: Site, { theme, chamber, role, chance }: Filling): PlacedFeature[] {
  const grounds = chamber.features.flatMap((feature) => ('ground' in feature ? [feature.ground] : []));
  const obstacles = theme.obstacles.filter((each) => 'ground' in each && !grounds.includes(each.ground));
  const hasObstacle = !['vault', 'entrance'].includes(role) && chance.percent(grounds.length > 0 ? 25 : 65);
  const features = [...chamber.features, ...(hasObstacle ? [chance.pick(obstacles)] : [])];
  // A feature that crosses the room goes in first, so that nothing breaks its line.
  const placed = features
    .toSorted((a, b) => Number(b.arranged === 'across') - Number(a.arranged === 'across'))
    .flatMap((feature) => place(site, feature, chance) ?? [])
    .sort((a, b) => features.indexOf(a.feature) - features.indexOf(b.feature));
  const extra = placed.some(({ feature }) => 'thing' in feature) ? null : place(site, LAST_RESORT, chance);
  return extra ? [...placed, extra] : placed;
}

/** Gives an empty room its name, scenery, text, foes, traps and loot. The stock changes only its foes and traps. */
export function fillRoom(bare: Level, room: Room, filling: Filling): Level {
  const { theme, stock, role, chamber, chance, newId } = filling;
  const site = new Site(bare, room);
  const placed = furnishings(site, filling);
  const level = placed.reduce((dressed, each) => withFeature(dressed, each, newId), bare);
  const air = chance.pick(theme.airs);
  const loot = oddmentsFor(level, room, filling);
  const doing = role === 'ambush' ? 'They lie in wait, hidden.' : chance.pick(DOINGS);
  const traps =
    role === 'trap' || role === 'vault' ? trapFor(level, site, stock.traps, chance.apart('trap'), newId) : [];

  const luck = chance.apart('foes');
  const isHeld = role === 'guard' || role === 'ambush' || role === 'lair';
  const band = isHeld ? bandFor(stock, theme.tag, role === 'lair' ? 'lair' : 'guard', luck) : [];
  const { roomFoes, strength } = stand(site, band, role === 'ambush', luck, newId);
  const share = Math.round((100 * strength) / stock.strength);
  const fight =
    roomFoes.length > 0
      ? `As first generated, its foes had about ${share}% of the party’s strength. ${roomFoes.length > 1 ? doing : ''}`
      : 'Foes would suit this room, but the bestiary had none for it.';

  const hazards = placed.flatMap(({ feature }) => feature.note ?? []);
  const filled: Room = {
    ...room,
    name: chamber.name,
    readAloud: [chamber.opening, ...placed.map(({ sentence }) => sentence), air].join(' '),
    notes: paragraphs(isHeld ? fight.trim() : '', ...hazards),
    foes: roomFoes,
    surprised: role === 'ambush' && roomFoes.length > 0 ? 'party' : 'nobody',
    loot,
  };
  const dark = [...level.dark, ...(chamber.dark ? room.rects : [])];
  return withParcel({ ...level, dark, traps: [...level.traps, ...traps] }, filled, filling);
}

const HIDING_PLACES = [
  'under a loose stone',
  'in a crack of the wall',
  'in a rotted bag',
  'trodden into the dirt',
];

const PARCELS: Partial<Record<Role, { size: ParcelSize; percent: number }>> = {
  trap: { size: 'small', percent: 50 },
  guard: { size: 'small', percent: 100 },
  ambush: { size: 'small', percent: 100 },
  lair: { size: 'medium', percent: 100 },
  vault: { size: 'large', percent: 100 },
};

/** Trinkets and keys, which belong to the place and are the same for any party. */
function oddmentsFor({ field }: Level, { number }: Room, { theme, role, chance }: Filling): string {
  const luck = chance.apart('oddments');
  const trinket = luck.pick(theme.trinkets);
  const finds = role === 'lair' || role === 'vault' ? [trinket] : [];
  if (role === 'empty' && luck.percent(50)) finds.push(`${trinket}, ${luck.pick(HIDING_PLACES)}`);
  if (field.doors.some(({ note }) => note === keyNote(number)))
    finds.push('an iron key, for a locked door on this level');
  return finds.map((find) => `- ${upperFirst(find)}`).join('\n');
}

/** Puts a filled room on its level, with its parcel. The parcel goes in the room's chest, where it has one. */
function withParcel(level: Level, room: Room, { role, chance, stow }: Filling): Level {
  const due = PARCELS[role];
  const luck = chance.apart('parcel');
  const chest = level.field.scenery.find(({ name, at }) => name === 'Chest' && isInRoom(room, at));
  const parcels = stow && due && luck.percent(due.percent) ? [stow(room.name, due.size, luck)] : [];
  const scenery = level.field.scenery.map((thing) => (thing === chest ? { ...thing, parcels } : thing));
  const stowed = chest ? withField(level, { scenery }) : level;
  return withRoomChanged(stowed, room.id, () => ({ ...room, parcels: chest ? [] : parcels }));
}
