import { MOST_SCENERY } from '../../field/battlefield';
import { tileText } from '../../field/geometry';
import { obstacleAt } from '../../field/steps';
import type { Ruling } from '../../play/ruling';
import { pieceOfScenery, sceneryOn } from '../../play/scenery';
import { fieldOf } from '../../play/space';
import type { Creature } from '../../play/state';
import { refuse } from '../../refusal';
import { counted } from '../../text';
import type { Deed } from './ability/deed';
import type { Sheet } from './sheet';

/** A large object stays where it lands, as low scenery. A tile of chasm or of other scenery takes none of it. */
export function landObject(ruling: Ruling<Sheet>, { ability, options, area }: Deed): void {
  if (ability.needs !== 'object' || !Number(options.bulk) || !area) return;
  const field = fieldOf(ruling.state);
  const scenery = area
    .filter((at) => !obstacleAt(field, at, 1))
    .map((at) => pieceOfScenery(`${ruling.stepId}.${tileText(at)}`, 'thrown object', at));
  if (scenery.length === 0) return;
  if (field.scenery.length + scenery.length > MOST_SCENERY)
    refuse(`A field holds at most ${MOST_SCENERY} pieces of scenery.`);
  ruling.emit({ type: 'scenerySet', scenery });
  ruling.tell({ text: `The object comes to rest on ${counted(scenery.length, 'tile')}`, about: [] });
}

export function remindToGetClear(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void {
  const thing = creature.life === 'up' && sceneryOn(ruling.state, creature);
  if (thing)
    ruling.tell({
      text: `${creature.name} must get clear of the ${thing.name.toLowerCase()}`,
      about: [creature.id],
    });
}
