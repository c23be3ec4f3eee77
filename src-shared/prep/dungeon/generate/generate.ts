/** The dungeon generator: it lays out rooms and passages, carves them from rock, and fills each room from a theme. */

import { sum } from 'es-toolkit';
import type { RawFields } from '../../../forms/values';
import type { Dungeon, Level, Stair } from '../../../model/dungeon';
import { allOf } from '../../../util/text';
import { Chance, nth } from '../../chance';
import { newIdsIn, type NewId } from '../dungeons';
import { PATTERNS, wallBehind } from './arrangements';
import { carve } from './carve';
import { fillRoom, ROLES, type Role, type Stow } from './fill';
import { layOut } from './layout';
import { readRecipe } from './recipe';
import { Site } from './site';
import type { Stock } from './stock';
import type { Chamber, Theme } from './theme';

/** The last room dug is the hidden vault, and the large one before it is the lair. */
const VAULT = -1;
const LAIR = -2;

function stairIn(level: Level, roomPlace: number, stair: Pick<Stair, 'id' | 'way' | 'to'>): Stair {
  const site = new Site(level, nth(level.rooms, roomPlace));
  const at = nth(PATTERNS.head.tiles(site), 0);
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
  const idsOf = (prefix: string): NewId => newIdsIn({ newId: (made) => `${prefix}-${made + 1}` });
  const deal = dealer(theme, chance.apart('chambers'));

  const levels = sizes.map((rooms, depth): Level => {
    const firstNumber = 1 + sum(sizes.slice(0, depth));
    const bare = carve(layOut(theme, rooms, chance), theme, firstNumber, chance, idsOf(`level${depth + 1}`));
    const above = depth > 0 ? `down${depth - 1}` : null;
    const stairs = [stairIn(bare, 0, { id: `up${depth}`, way: 'up', to: above })];
    if (depth < sizes.length - 1)
      stairs.push(stairIn(bare, LAIR, { id: `down${depth}`, way: 'down', to: `up${depth + 1}` }));
    return rolesFor(rooms, chance).reduce<Level>(
      (level, role, at) => {
        const room = nth(bare.rooms, at);
        const filling = {
          theme,
          stock,
          role,
          chamber: deal(role, depth),
          chance: chance.apart(room.id),
          stow,
        };
        return fillRoom(level, room, { ...filling, newId: idsOf(`room${room.number}`) });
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
