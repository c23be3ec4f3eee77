/** Throwing: where a large object from Throw Improvised comes to rest. */

import { MOST_SCENERY } from '../../grid/battlefield';
import { tileText } from '../../grid/geometry';
import { obstacleAt } from '../../grid/steps';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { pieceOfScenery, sceneryOn } from '../../rules/scenery';
import { fieldOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import type { AbilityUse } from './ability/ability-use';
import { settingsOf } from './ability/settings';
import type { Sheet } from './sheet';

/** A large object stays where it lands, as low scenery. A tile of chasm or of other scenery takes none of it. */
export function landObject(ctx: StepContext<Sheet>, { activity, options, area }: AbilityUse): void {
  if (settingsOf(activity).needs !== 'object' || !options.bulk || !area) return;
  const field = fieldOf(ctx.state);
  const scenery = area()
    .filter((at) => !obstacleAt(field, at, 1))
    .map((at) => pieceOfScenery(`${ctx.stepId}.${tileText(at)}`, 'thrown object', at));
  if (scenery.length === 0) return;
  if (field.scenery.length + scenery.length > MOST_SCENERY)
    refuse(`A field holds at most ${MOST_SCENERY} pieces of scenery.`);
  ctx.emit({ type: 'scenerySet', scenery });
  ctx.tell({ text: `The object comes to rest on ${counted(scenery.length, 'tile')}`, about: [] });
}

export function remindToGetClear(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const thing = creature.life === 'up' && sceneryOn(ctx.state, creature);
  if (thing)
    ctx.tell({
      text: `${creature.name} must get clear of the ${thing.name.toLowerCase()}`,
      about: [creature.id],
    });
}
