/** The Dodge/Parry option. Called out of turn, it is the book's “Oh Shit!” mode. Its bonus is in `armour-class.ts`. */
import { defineFields, type Read } from '../../forms/define';
import { int, toggle } from '../../forms/specs';
import { stageOf } from '../../model/state';
import { totalOf } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { defineAction } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import { fromTo } from '../../util/text';
import { armourClassParts, damageReductionOf, normalAcParts } from './armour-class';
import { requireAble, takeOption } from './combat-options';
import { changeCombatState, combatStateOf, declareAhead } from './combat-state';
import { HOUSE } from './house';
import type { Sheet } from './sheet';

/** `ground` is the percentage of damage that the creature takes off by holding its ground, if it does. */
export function beginParry(ctx: StepContext<Sheet>, id: string, ground?: number): void {
  takeOption(ctx, id, 'parry');
  changeCombatState(ctx, id, { ground, holding: false });
  const { state } = ctx;
  const fighter = ctx.creature(id);
  const reduction = damageReductionOf(state, fighter);
  const ac = totalOf(armourClassParts(fighter, state.house, reduction !== undefined));
  const text = `${fighter.name} parries`;
  if (reduction === undefined) {
    const aside = `AC ${fromTo(totalOf(normalAcParts(fighter, state.house)), ac)}`;
    return ctx.tell({ text, aside, about: [id] });
  }
  const how = ground === undefined ? 'with no room to give way' : 'holding its ground';
  ctx.tell({ text: `${text}, ${how}`, aside: `AC ${ac}, ${reduction}% off`, about: [id] });
}

const FIELDS = defineFields({
  ground: toggle('Holds its ground', {
    help: 'It will not give way, and takes less damage in place of the bonus.',
  }),
  early: toggle('From the top of next round', { help: 'It applies before anyone acts.' }),
  reduction: int('Percent off damage', 0, 100, { blank: 'as usual', rare: true }),
});

export const parry = defineAction<Sheet, Read<typeof FIELDS>>({
  key: 'parry',
  label: 'Parry',
  help: 'Gives up its attacks to count its dodge, weapons and expertise twice until the round ends. Anyone who has not attacked can call it out of turn.',
  shortcut: 'O',
  anyTurn: true,
  targeted: false,
  options: FIELDS,
  card: () => [
    { label: 'Adds to AC', text: 'its dodge (at least 1), its weapons’ DV and its expertise' },
    { label: 'Needs', text: 'a free tile beside it, or else it holds its ground' },
  ],
  perform(ctx, { actor, options }) {
    const { id, name } = actor;
    const usual = options.ground ? houseValue(ctx.state.house, HOUSE.groundReduction) : undefined;
    const ground = options.reduction ?? usual;
    ctx.name(`${name} parries`);
    if (options.early || stageOf(ctx.state) !== 'fighting') {
      declareAhead(ctx, id, { parry: true, ...(ground !== undefined && { ground }) });
      return ctx.tell({ text: `${name} will parry from the top of the round`, about: [id] });
    }
    requireAble(ctx, actor);
    if (combatStateOf(actor).surprise === 'complete')
      ctx.forbid(`${name} is completely surprised, and cannot parry before its turn.`);
    beginParry(ctx, id, ground);
  },
});
