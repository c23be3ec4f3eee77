import { sum } from 'es-toolkit';
import type { RawFields } from '../../../forms/values';
import type { Dungeon, Level, Room, Stair } from '../../../model/dungeon';
import { allOf } from '../../../util/text';
import { Chance, nth } from '../../chance';
import type { NewId } from '../dungeons';
import { ARRANGEMENTS, wallBehind } from './arrangements';
import { carve } from './carve';
import { fillRoom, ROLES, type Role, type Stow } from './fill';
import { layOut } from './layout';
import { readRecipe } from './recipe';
import { Site } from './site';
import type { Stock } from './stock';
import type { Chamber, Theme } from './theme';

/** The last room dug is the hidden vault, and the large one before it is the lair. */
const [VAULT, LAIR] = [-1, -2];

function stairIn(level: Level, room: Room, stair: Pick<Stair, 'id' | 'way' | 'to'>): Stair {
  const site = new Site(level, room);
  const at = nth(ARRANGEMENTS.head.tiles(site), 0);
  return { ...stair, at, facing: wallBehind(site, at) };
}

function rolesFor(rooms: number, chance: Chance): Role[] {
  const between = Array.from({ length: rooms - 3 }, (_, at) => nth(ROLES, at));
  return ['entrance', ...chance.shuffled(between), 'lair', 'vault'];
}

/** Deals each chamber once before any comes again. */
function dealer(theme: Theme, chance: Chance): (role: Role, depth: number) => Chamber {
  const decks = new Map<readonly Chamber[], Chamber[]>();
  return (role, depth) => {
    if (role === 'entrance' && depth === 0) return theme.entrance;
    const kinds = role === 'lair' ? theme.lairs : role === 'vault' ? theme.vaults : theme.chambers;
    const left = decks.get(kinds) ?? [];
    const deck = left.length > 0 ? left : chance.shuffled(kinds);
    decks.set(kinds, deck.slice(1));
    return nth(deck, 0);
  };
}

/** The same recipe always gives the same map and text. Only its foes, traps and parcels follow the campaign. */
export function generateDungeon(recipe: RawFields, stock: Stock, stow?: Stow): Dungeon {
  const { theme, levels: sizes, seed } = readRecipe(recipe);
  const chance = new Chance(seed);
  const idsOf = (prefix: string): NewId => {
    let made = 0;
    return () => `${prefix}-${++made}`;
  };
  const deal = dealer(theme, chance.apart('chambers'));

  const levels = sizes.map((rooms, depth): Level => {
    const firstNumber = 1 + sum(sizes.slice(0, depth));
    const bare = carve(layOut(theme, rooms, chance), theme, firstNumber, chance, idsOf(`level${depth + 1}`));
    const stairs = [
      stairIn(bare, nth(bare.rooms, 0), {
        id: `up${depth}`,
        way: 'up',
        to: depth > 0 ? `down${depth - 1}` : null,
      }),
      ...(depth < sizes.length - 1
        ? [stairIn(bare, nth(bare.rooms, LAIR), { id: `down${depth}`, way: 'down', to: `up${depth + 1}` })]
        : []),
    ];
    return rolesFor(rooms, chance).reduce<Level>(
      (level, role, at) => {
        const room = nth(bare.rooms, at);
        const [chamber, newId] = [deal(role, depth), idsOf(`room${room.number}`)];
        return fillRoom(level, room, {
          theme,
          stock,
          role,
          chamber,
          chance: chance.apart(room.id),
          newId,
          stow,
        });
      },
      { ...bare, name: `Level ${depth + 1}`, stairs },
    );
  });

  const vaults = levels.map(({ rooms }) => `room ${nth(rooms, VAULT).number}`);
  return {
    name: theme.names.map((words) => chance.pick(words)).join(' '),
    notes: `${chance.pick(theme.histories)}\n\nThe way in is the stair in room 1. Only a secret door leads to ${allOf(vaults)}.`,
    levels,
    recipe,
  };
}
