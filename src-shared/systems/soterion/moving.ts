import { lawfulRoute } from '../../features/movement/routes';
import { moveAlong } from '../../features/traps/meeting';
import { defineFields } from '../../forms/define';
import { capitalised, choice } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { bearing, COMPASS } from '../../grid/compass';
import { squareAt } from '../../grid/geometry';
import { requireAble } from '../../rules/abilities';
import { totalOf } from '../../rules/breakdown';
import { bonusesTo } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import { requireTurn } from '../../rules/rounds/fight';
import { fieldOf } from '../../rules/space';
import { defineAction, type Action, type Gait } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import { changeCombatState } from './combat-state';
import { isAwake } from './health';
import { HOUSE } from './house';
import type { Character, Sheet } from './sheet';

export function speedOf(creature: Character, house: Values): number {
  const { speed } = creature.sheet;
  const own = speed === '' ? houseValue(house, HOUSE.speed) : speed;
  return Math.max(0, own + totalOf(bonusesTo(PLAIN_OWNERS, creature, 'speed')));
}

const gaitOf = (creature: Character, house: Values): Gait => ({
  allowance: speedOf(creature, house),
  provokes: false,
});

const FACING = choice('Facing', capitalised(COMPASS));

const isOnTheField = (actor: Character): boolean => actor.at !== null && isAwake(actor);

export const move: Action<Sheet> = defineAction({
  key: 'move',
  label: 'Move',
  help: 'Crosses the field, and ends facing the way it went unless you choose another.',
  shortcut: 'M',
  targeted: false,
  options: defineFields({ facing: { ...FACING, blank: 'the way it went' } }),
  relevant: isOnTheField,
  aim: ({ house }, actor) => ({ kind: 'path', gait: gaitOf(actor, house) }),
  perform(ctx, { actor, tiles, options }) {
    fieldOf(ctx.state);
    ctx.name(`${actor.name} moves`);
    requireTurn(ctx, actor);
    requireAble(ctx, actor);
    const { path } = lawfulRoute(ctx, actor, gaitOf(actor, ctx.state.house), tiles);
    moveAlong(ctx, actor.id, path, {
      arrived(walked) {
        const [from, to] = [actor.at, ...walked].slice(-2).map((tile) => tile && squareAt(tile));
        const facing = options.facing ?? (from && to && bearing(from, to)) ?? 'south';
        changeCombatState(ctx, actor, { facing });
        ctx.tell({
          text: `${actor.name} moves ${counted(walked.length, 'tile')}`,
          aside: `facing ${facing}`,
          about: [actor.id],
        });
      },
    });
  },
});

export const face: Action<Sheet> = defineAction({
  key: 'face',
  label: 'Face',
  help: 'Turns a creature on the spot. North is the top of the field.',
  shortcut: 'O',
  targeted: false,
  options: defineFields({ facing: { ...FACING, blank: 'choose' } }),
  relevant: isOnTheField,
  perform(ctx, { actor, options }) {
    fieldOf(ctx.state);
    const facing = options.facing ?? refuse('Say which way, such as east.');
    ctx.announce(`${actor.name} faces ${facing}`, [actor]);
    changeCombatState(ctx, actor, { facing });
  },
});
