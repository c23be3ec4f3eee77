import type { z } from 'zod';
import type { Command } from '../commands';
import type { Ruling } from '../ruling';
import type { PlayState } from '../state';
import { EXPLORATION_COMMANDS } from './commands';
import { alterDoor, forceDoor } from './doors';
import { answerAlarm, rouse, showFoes } from './encounters';
import { brushFog, fogRoom, lookAround, setLifting, setTorch } from './fog';
import { march } from './marching';
import { setMarchingOrder } from './party';
import { openChest, plunder } from './plunder';
import { search } from './searching';
import { settleDeparted } from './survivors';
import { enter, leave } from './visits';

type ExplorationCommand = z.infer<(typeof EXPLORATION_COMMANDS)[number]>;

const TYPES = new Set<string>(EXPLORATION_COMMANDS.map(({ shape }) => shape.type.value));

export const isExplorationCommand = (command: Command): command is ExplorationCommand =>
  TYPES.has(command.type);

export function explore(ruling: Ruling, command: ExplorationCommand): void {
  switch (command.type) {
    case 'enter':
      return enter(ruling, command);
    case 'leave':
      return leave(ruling);
    case 'march':
      return march(ruling, command);
    case 'marchingOrder':
      return setMarchingOrder(ruling, command);
    case 'force':
      return forceDoor(ruling, command);
    case 'alterDoor':
      return alterDoor(ruling, command);
    case 'search':
      return search(ruling, command);
    case 'fogBrush':
      return brushFog(ruling, command);
    case 'fogRoom':
      return fogRoom(ruling, command);
    case 'fogLifting':
      return setLifting(ruling, command);
    case 'torch':
      return setTorch(ruling, command);
    case 'rouse':
      return rouse(ruling, command);
    case 'plunder':
      return plunder(ruling, command);
    case 'openChest':
      return openChest(ruling, command);
  }
}

/** Runs after every command in a dungeon, since any of them can move a hero, open a view or take a foe away. */
export function keepTrack(ruling: Ruling, before: PlayState): void {
  if (!ruling.state.exploration.visit) return;
  settleDeparted(ruling, before);
  lookAround(ruling, before);
  answerAlarm(ruling);
  showFoes(ruling);
}
