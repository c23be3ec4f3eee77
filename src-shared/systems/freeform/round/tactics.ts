/** How the creatures of a defined game fight when nobody plays them. */

import { areAllies, type Creature } from '../../../model/creature';
import type { Command } from '../../../rules/registered';
import { abilitiesOn, partsOf } from '../../../rules/repertoire';
import type { Tactics } from '../../../rules/system/tactics';
import { hasDone, hasImprovised, hasUsedAbility, type Turn } from '../../../tactics/commands';
import {
  BASIC,
  outlookOf,
  readyOptions,
  USUAL_RANGE,
  type Option,
  type Outlook,
} from '../../../tactics/outlook';
import { moveAndUse } from '../../../tactics/plain-turn';
import { hasOnlyReminders } from '../base/conditions';
import { pointsFor } from '../base/costs';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { dealsDamage } from '../rolls/harm';
import { conditionWeightsOf } from '../world/conditions';
import { roundOf } from '.';
import { speedOf } from './move';
import { countsPoints } from './points';

const canDoMore = ({ sheet }: Creature<Sheet>): boolean =>
  abilitiesOn(sheet).some((each) => !each.passive && partsOf(each).some(({ kind }) => kind !== 'note'));

const allowanceOf = (game: DefinedGame, actor: Combatant): number =>
  game.isImmobile(actor) ? 0 : speedOf(game, actor);

const optionsOf = (game: DefinedGame, outlook: Outlook<Sheet>): Option[] => [
  ...(dealsDamage(game, outlook.actor.sheet) ? [BASIC] : []),
  ...readyOptions(outlook),
];

/** The rules put no end to what costs nothing, so a creature does that once a turn. */
function* spending(game: DefinedGame, outlook: Outlook<Sheet>, turn: Turn<Sheet>): Iterable<Command> {
  const { definition } = game;
  const { moveCost } = definition.round;
  const left = turn.state.fight.actionsLeft.length;
  const costOf = ({ activity }: Option): number => pointsFor(definition, activity);
  const options = optionsOf(game, outlook).filter(
    (option) => costOf(option) > 0 || !hasDone(turn, option.key),
  );
  const affordable = options.filter((option) => costOf(option) <= left);
  const canMove = moveCost === 0 ? !hasDone(turn, 'move') : moveCost <= left;
  if (affordable.length === 0 && !canMove) return;
  const allowance = canMove ? allowanceOf(game, turn.actor) : 0;
  // The state says what is spent, so an earlier move is no bar to another.
  const done = turn.done.filter((command) => command.type !== 'act' || command.action !== 'move');
  // A move that would leave too little to act with comes only if nothing can be done from here.
  if (
    allowance > 0 &&
    affordable.length > 0 &&
    affordable.every((option) => costOf(option) > left - moveCost)
  )
    yield* moveAndUse(outlook, done, { allowance: 0, options: affordable });
  yield* moveAndUse(outlook, done, { allowance, options: affordable.length > 0 ? affordable : options });
}

function ignoredIn(game: DefinedGame): string[] {
  const { round, phases, health, counters, injuries } = game.definition;
  const canKill =
    health.deadAt !== '' ||
    health.foesDie ||
    counters.some(({ limit }) => limit === 'dead') ||
    injuries.some(({ result }) => result === 'dead');
  return [
    countsPoints(game)
      ? 'Stunts, and saving anything for later in a turn: a creature spends all that it can on moves, attacks and abilities. What costs nothing is done once a turn.'
      : 'Your game’s own rules: a turn is one move, and then one attack or ability.',
    round.order === 'free' && 'Acting out of turn: everyone acts once a round, in the order of the list.',
    round.order === 'chosen' &&
      'Cunning in who goes next: a creature picks one of its own side while it can.',
    phases.some(({ kind }) => kind === 'pause') && 'Whatever you would do in a pause: it is passed.',
    hasOnlyReminders(game.definition) &&
      'Conditions, except that the stunned, paralyzed, unconscious and their like lose their turns, and the restrained do not move.',
    `Cover and long range. An ability with no range reaches ${USUAL_RANGE} tiles, or the next tile if it is a blow.`,
    'Saving an ability for a later fight, and keeping out of a zone.',
    canKill
      ? 'Finishing off the fallen: a creature that is down is left alone, and dies only by your game’s rules.'
      : `Death: a creature ${health.countsUp ? 'that is down' : `at 0 ${health.short} is down, and`} is left alone.`,
  ].filter((line) => line !== false);
}

export function tacticsOf(game: DefinedGame): Tactics<Sheet> {
  const { definition, formulas } = game;
  const { candidates } = roundOf(game);
  const isCounted = countsPoints(game);
  return {
    choices(state, actor, done, system) {
      if (actor.life !== 'up') return [];
      const turn = { state, actor, done };
      if (isCounted) return spending(game, outlookOf(system, state, actor), turn);
      if (hasDone(turn, 'attack') || hasUsedAbility(turn) || hasImprovised(turn)) return [];
      const outlook = outlookOf(system, state, actor);
      return moveAndUse(outlook, done, {
        allowance: allowanceOf(game, actor),
        options: optionsOf(game, outlook),
      });
    },
    picksNext:
      candidates &&
      ((state, actor) => {
        const friends = candidates(state).filter((other) => other.life === 'up' && areAllies(other, actor));
        return friends.find(({ id }) => id !== actor.id) ?? friends[0];
      }),
    weights: {
      harm: conditionWeightsOf(game),
      reach: (_state, actor) => formulas.number(definition.distances.reach, actor),
      isIdle: game.isHelpless,
    },
    lacks: (creature) =>
      !dealsDamage(game, creature.sheet) && !canDoMore(creature)
        ? `${creature.name} has no damage on its sheet, so it cannot attack by itself.`
        : undefined,
    ignores: ignoredIn(game),
  };
}
