/** Hold Action, with overwatch, and Split Move and Combat. */
import { defineFields, type Read } from '../../forms/define';
import { toggle } from '../../forms/specs';
import type { PlayState } from '../../model/state';
import { accepts, advance } from '../../rules/rounds/procedure';
import { beginBeat } from '../../rules/rounds/turns';
import { defineAction, type Action } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import {
  allows,
  HELD_ACTION,
  leaveHold,
  requireAble,
  requireTurnOrHold,
  spareMovement,
} from './combat-options';
import { changeCombatState, combatStateOf } from './combat-state';
import type { Fighter, Sheet } from './sheet';

export const CARRIED_INITIATIVE = 20;

/** Whether a creature could attack now, from a hold or a split action. */
export function hasHeldAttacks(fighter: Fighter): boolean {
  const { holding, split, roundsLost } = combatStateOf(fighter);
  return (
    fighter.life === 'up' && !roundsLost && (holding === true || split === true) && allows(fighter, 'attack')
  );
}

const holdersIn = ({ creatures, fight }: PlayState<Sheet>): Fighter[] =>
  creatures.filter((each) => combatStateOf(each).holding && each.life === 'up' && each.id !== fight.active);

const FIELDS = defineFields({
  overwatch: toggle('Overwatch', { rare: true, help: 'It observes the situation while it holds.' }),
});

export const hold = defineAction<Sheet, Read<typeof FIELDS>>({
  key: 'hold',
  label: 'Hold',
  help: 'Puts off choosing an action. It can act in any later segment down to 2, or else goes at 20 next round.',
  shortcut: 'S',
  targeted: false,
  options: FIELDS,
  card: () => [
    { label: 'Ends', text: 'when it acts, or its next turn comes. It can hold again, round after round' },
  ],
  relevant: (actor) => !combatStateOf(actor).option && !combatStateOf(actor).holding,
  perform(ctx, { actor, options }) {
    const { id, name } = actor;
    const { option, moved, arms, observing } = combatStateOf(actor);
    ctx.name(`${name} holds`);
    requireTurnOrHold(ctx, actor);
    if (option || moved || arms)
      ctx.forbid(`${name} has begun its action. It can split off what is left of it instead.`);
    changeCombatState(ctx, id, { holding: true, split: false, observing: options.overwatch || observing });
    ctx.tell({ text: `${name} holds${options.overwatch ? ', on overwatch' : ''}`, about: [id] });
  },
});

export const resume: Action<Sheet> = {
  key: 'resume',
  label: 'Act from hold',
  help: 'One who is holding cuts in now. Ending its turn gives the floor back.',
  shortcut: 'Shift+S',
  targeted: true,
  collective: true,
  options: [],
  usualTargets: (state) => holdersIn(state).slice(0, 1),
  relevant: (_actor, state) => holdersIn(state).length > 0 && state.fight.beat === null,
  perform(ctx, { actor, targets }) {
    if (targets.length > 1) refuse('They act from their holds one at a time.');
    if (!combatStateOf(actor).holding) refuse(`${actor.name} is not holding.`);
    if (ctx.state.fight.active === actor.id)
      refuse(`It is ${actor.name}’s turn already, so it can just act.`);
    if (!accepts(ctx, { type: 'RESUME' }))
      refuse(
        ctx.state.fight.beat === HELD_ACTION
          ? 'Finish this held action first.'
          : `The segments are over, so ${actor.name}’s hold carries into the next round.`,
      );
    ctx.name(`${actor.name} acts from its hold`);
    requireAble(ctx, actor);
    leaveHold(ctx, actor);
    advance(ctx, { type: 'RESUME' });
    beginBeat(ctx, actor.id, HELD_ACTION);
  },
};

export const split: Action<Sheet> = {
  key: 'split',
  label: 'Split action',
  help: 'Keeps the attacks or the move that it has not used, for later in this round.',
  targeted: false,
  options: [],
  card: () => [
    { label: 'Later', text: 'choose it as the one who acts. Its attacks are offered when a foe closes in' },
  ],
  perform(ctx, { actor }) {
    const kept = [
      ...(allows(actor, 'attack') ? ['attacks'] : []),
      ...(spareMovement(actor) > 0 ? ['move'] : []),
    ];
    ctx.name(`${actor.name} splits its action`);
    requireTurnOrHold(ctx, actor);
    if (kept.length === 0) refuse(`${actor.name} has neither attacks nor movement left to keep.`);
    changeCombatState(ctx, actor.id, { split: true });
    ctx.tell({ text: `${actor.name} keeps its ${kept.join(' and ')} for later`, about: [actor.id] });
  },
};
