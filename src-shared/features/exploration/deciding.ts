import type { z } from 'zod';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Command } from '../../rules/registered';
import { plunder } from '../spoils/plunder';
import { openChest } from './chests';
import { EXPLORATION_COMMANDS } from './commands';
import { alterDoor, forceDoor } from './doors';
import { answerAlarm, rouse, showFoes } from './encounters';
import { brushFog, fogRoom, lookAround, setFogMode, setTorch } from './fog';
import { march } from './marching';
import { setMarchingOrder } from './party';
import { search } from './searching';
import { settleDeparted } from './survivors';
import { enter, leave } from './visits';

type ExplorationCommand = z.infer<(typeof EXPLORATION_COMMANDS)[number]>;

const TYPES = new Set<string>(EXPLORATION_COMMANDS.map(({ shape }) => shape.type.value));

export const isExplorationCommand = (command: Command): command is ExplorationCommand =>
  TYPES.has(command.type);

export function explore(ctx: StepContext, command: ExplorationCommand): void {
  switch (command.type) {
    case 'enter':
      return enter(ctx, command);
    case 'leave':
      return leave(ctx);
    case 'march':
      return march(ctx, command);
    case 'marchingOrder':
      return setMarchingOrder(ctx, command);
    case 'force':
      return forceDoor(ctx, command);
    case 'alterDoor':
      return alterDoor(ctx, command);
    case 'search':
      return search(ctx, command);
    case 'fogBrush':
      return brushFog(ctx, command);
    case 'fogRoom':
      return fogRoom(ctx, command);
    case 'fogMode':
      return setFogMode(ctx, command);
    case 'torch':
      return setTorch(ctx, command);
    case 'rouse':
      return rouse(ctx, command);
    case 'plunder':
      return plunder(ctx, command);
    case 'openChest':
      return openChest(ctx, command);
  }
}

/** Runs after every command in a dungeon, since any of them can move a hero, open a view or take a foe away. */
export function updateExploration(ctx: StepContext, before: PlayState): void {
  if (!ctx.state.exploration.visit) return;
  settleDeparted(ctx, before);
  lookAround(ctx, before);
  answerAlarm(ctx);
  showFoes(ctx);
}
