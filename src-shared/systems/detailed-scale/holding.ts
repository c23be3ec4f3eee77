import { accepts, advance } from '../../play/procedure';
import type { PlayState } from '../../play/state';
import type { Action } from '../../play/system';
import { beginBeat } from '../../play/turns';
import { refuse } from '../../refusal';
import { allows, HELD_ACTION, leaveHold, requireAble, requireMoment, spareMovement } from './options';
import { changePosture, postureOf } from './posture';
import type { Fighter, Sheet } from './sheet';

export const CARRIED_INITIATIVE = 20;

/** Whether it could attack this moment with what it has held back. */
export function hasHeldAttacks(fighter: Fighter): boolean {
  const { holding, split, roundsLost } = postureOf(fighter);
  return (
    fighter.life === 'up' && !roundsLost && (holding === true || split === true) && allows(fighter, 'attack')
  );
}

const holdersIn = ({ creatures, fight }: PlayState<Sheet>): Fighter[] =>
  creatures.filter((each) => postureOf(each).holding && each.life === 'up' && each.id !== fight.active);

export const hold: Action<Sheet> = {
  key: 'hold',
  label: 'Hold',
  help: 'Puts off choosing an action. It can act in any later segment down to 2, or else goes at 20 next round.',
  shortcut: 'S',
  targeted: false,
  options: [
    {
      key: 'overwatch',
      label: 'Overwatch',
      kind: 'toggle',
      rare: true,
      help: 'It observes the situation while it holds.',
    },
  ],
  card: () => [
    { label: 'Ends', text: 'when it acts, or its next turn comes. It can hold again, round after round' },
  ],
  relevant: (actor) => !postureOf(actor).option && !postureOf(actor).holding,
  perform(ruling, { actor, options }) {
    const { id, name } = actor;
    const { option, moved, arms } = postureOf(actor);
    ruling.name(`${name} holds`);
    requireMoment(ruling, actor);
    if (option || moved || arms)
      ruling.object(`${name} has begun its action. It can split off what is left of it instead.`);
    changePosture(ruling, id, {
      holding: true,
      split: false,
      observing: options.overwatch === true || postureOf(actor).observing,
    });
    ruling.tell({ text: `${name} holds${options.overwatch ? ', on overwatch' : ''}`, about: [id] });
  },
};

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
  perform(ruling, { actor, targets }) {
    if (targets.length > 1) refuse('They act from their holds one at a time.');
    if (!postureOf(actor).holding) refuse(`${actor.name} is not holding.`);
    if (ruling.state.fight.active === actor.id)
      refuse(`It is ${actor.name}’s turn already, so it can just act.`);
    if (!accepts(ruling, { type: 'RESUME' }))
      refuse(
        ruling.state.fight.beat === HELD_ACTION
          ? 'Finish this held action first.'
          : `The segments are over, so ${actor.name}’s hold carries into the next round.`,
      );
    ruling.name(`${actor.name} acts from its hold`);
    requireAble(ruling, actor);
    leaveHold(ruling, actor);
    advance(ruling, { type: 'RESUME' });
    beginBeat(ruling, actor.id, HELD_ACTION);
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
  perform(ruling, { actor }) {
    const kept = [
      ...(allows(actor, 'attack') ? ['attacks'] : []),
      ...(spareMovement(actor) > 0 ? ['move'] : []),
    ];
    ruling.name(`${actor.name} splits its action`);
    requireMoment(ruling, actor);
    if (kept.length === 0) refuse(`${actor.name} has neither attacks nor movement left to keep.`);
    changePosture(ruling, actor.id, { split: true });
    ruling.tell({ text: `${actor.name} keeps its ${kept.join(' and ')} for later`, about: [actor.id] });
  },
};
