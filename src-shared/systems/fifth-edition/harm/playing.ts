/** The tables by which the game's own parts are played. */

import type { Part, PartOf } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import type { ActivityUse } from '../../../rules/system/activities';
import type { Sheet } from '../sheet/sheet';
import type { OwnPartName } from '../words/own-parts';

export interface Playing {
  ctx: StepContext<Sheet>;
  use: ActivityUse<Sheet>;
  part: PartOf<'own'>;
  bearer: Creature<Sheet>;
}

export type Plays = Partial<Record<OwnPartName, (playing: Playing, first: string, second: string) => void>>;

/** Makes a function that plays a part, and says whether it was one of these. */
export const applierOf =
  (plays: Plays) =>
  (ctx: StepContext<Sheet>, use: ActivityUse<Sheet>, part: Part, bearer: Creature<Sheet>): boolean => {
    if (part.kind !== 'own') return false;
    const play = plays[part.name as OwnPartName];
    const [first = '', second = ''] = part.values ?? [];
    play?.({ ctx, use, part, bearer }, first, second);
    return play !== undefined;
  };
