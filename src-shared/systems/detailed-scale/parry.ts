import type { FormField } from '../../forms/fields';
import { stageOf } from '../../model/state';
import { totalOf } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import type { Action } from '../../rules/system/actions';
import { houseNumber } from '../../rules/system/house-rules';
import { fromTo } from '../../util/text';
import { armourClassParts, normalParts } from './armour-class';
import { reductionOf } from './blows';
import { changeCombatState, combatStateOf } from './combat-state';
import { REDUCTION } from './house';
import { requireAble, take } from './options';
import type { Sheet } from './sheet';

/** The option of an action that can be combined with a parry. */
export const WITH_PARRY: FormField = {
  key: 'parry',
  label: 'And parry',
  kind: 'toggle',
  help: 'Gives up its attacks for the parry bonus, from now to the end of the round.',
};

/** `ground` is the percentage of damage that it turns by holding its ground, if it does. */
export function beginParry(ctx: StepContext<Sheet>, id: string, ground?: number): void {
  take(ctx, id, 'parry');
  changeCombatState(ctx, id, { ground, holding: false });
  const { state } = ctx;
  const fighter = ctx.creature(id);
  const reduction = reductionOf(state, fighter);
  const ac = totalOf(armourClassParts(fighter, state.house, reduction !== undefined));
  const how =
    reduction === undefined
      ? ''
      : ground === undefined
        ? ', with no room to give way'
        : ', holding its ground';
  const aside =
    reduction === undefined
      ? `AC ${fromTo(totalOf(normalParts(fighter, state.house)), ac)}`
      : `AC ${ac}, ${reduction}% off`;
  ctx.tell({ text: `${fighter.name} parries${how}`, aside, about: [id] });
}

export const parry: Action<Sheet> = {
  key: 'parry',
  label: 'Parry',
  help: 'Gives up its attacks to count its dodge, weapons and expertise twice until the round ends. Anyone who has not attacked can call it out of turn.',
  shortcut: 'O',
  anyTurn: true,
  targeted: false,
  options: [
    {
      key: 'ground',
      label: 'Holds its ground',
      kind: 'toggle',
      help: 'It will not give way, and takes less damage in place of the bonus.',
    },
    {
      key: 'early',
      label: 'From the top of next round',
      kind: 'toggle',
      help: 'It applies before anyone acts.',
    },
    {
      key: 'reduction',
      label: 'Percent off damage',
      kind: 'number',
      min: 0,
      max: 100,
      blank: 'as usual',
      rare: true,
    },
  ],
  card: () => [
    { label: 'Adds to AC', text: 'its dodge (at least 1), its weapons’ DV and its expertise' },
    { label: 'Needs', text: 'a free tile beside it, or else it holds its ground' },
  ],
  perform(ctx, { actor, options }) {
    const { id, name } = actor;
    const holdsGround = options.ground === true || options.reduction !== undefined;
    const ground = holdsGround
      ? Number(options.reduction ?? houseNumber(ctx.state.house, REDUCTION))
      : undefined;
    ctx.name(`${name} parries`);
    if (options.early || stageOf(ctx.state) !== 'fighting') {
      changeCombatState(ctx, id, {
        next: { ...combatStateOf(actor).next, parry: true, ...(ground !== undefined && { ground }) },
      });
      return ctx.tell({ text: `${name} will parry from the top of the round`, about: [id] });
    }
    requireAble(ctx, actor);
    if (combatStateOf(actor).surprise === 'complete')
      ctx.forbid(`${name} is completely surprised, and cannot parry before its turn.`);
    beginParry(ctx, id, ground);
  },
};
