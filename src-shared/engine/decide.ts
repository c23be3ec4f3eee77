import type { DiceSource, Die } from '../dice/die';
import { performAction } from '../features/actions/actions';
import { makeCheck, rollFormula } from '../features/actions/rolls';
import { afflictCreatures } from '../features/afflictions/course';
import { nurse } from '../features/afflictions/nursing';
import { applyCorrection } from '../features/campaign/correcting';
import { markNight } from '../features/campaign/nights';
import { checkGrounds, takeNote } from '../features/campaign/notes';
import { foundCampaign, setDiceHabit, setHouseRule } from '../features/campaign/settings';
import { letTimePass } from '../features/clock/clock';
import { applyCondition, clearCondition } from '../features/conditions/conditions';
import { changeHp } from '../features/conditions/hit-points';
import { pause, resume } from '../features/encounters/pausing';
import { setUpEncounter } from '../features/encounters/setting-up';
import { cueWave } from '../features/encounters/waves';
import { explore, isExplorationCommand, updateExploration } from '../features/exploration/deciding';
import { swingDoor } from '../features/exploration/doors';
import { endFight, newFight, nextTurn, renumberRound, startFight } from '../features/fight/fight';
import { reorder, setInitiative } from '../features/fight/order';
import { equip, giveItems, partWithItem } from '../features/inventory/kit';
import { changeCoins } from '../features/inventory/purse';
import {
  build,
  clearField,
  elevate,
  erase,
  furnish,
  layField,
  paint,
} from '../features/map-editing/painting';
import { forgetAbility, learnAbility } from '../features/roster/abilities';
import { markAttendance } from '../features/roster/attendance';
import { levelUp, makeCharacter } from '../features/roster/building';
import { updateCopies } from '../features/roster/foe-update';
import { placeCreatures } from '../features/roster/placing';
import { addCreatures, changeCreatures, removeCreatures } from '../features/roster/roster';
import { rollAsGroup } from '../features/scenes/group';
import { changeScene, endScene, followScene, openScene } from '../features/scenes/staging';
import { updateAudiences } from '../features/secrecy/after-command';
import { hideCondition, hideStep } from '../features/secrecy/concealing';
import { numberFoes } from '../features/secrecy/numbering';
import { followFightsEnd, handOut, isSpoilsCommand } from '../features/spoils/deciding';
import { handleTrap, layTrap } from '../features/traps/handling';
import { searchForTraps } from '../features/traps/searching';
import type { FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import type { PlayState } from '../model/state';
import { StepContext, type Throw } from '../rules/context';
import { endExpiredEffects } from '../rules/effects';
import { Asking, usualAnswers, type AnswerSource, type Question } from '../rules/questions';
import type { Command, Fact } from '../rules/registered';
import { markSurprise } from '../rules/rounds/fight';
import type { RuleSystem } from '../rules/system/system';
import { asRefused, type Refused } from '../util/refusal';
import { withoutCopy } from './copies';
import { evolve } from './evolve';
import type { Step } from './step';

/** How far the rules got. */
interface Progress {
  state: PlayState;
  throws: Throw[];
  adjustable: FormField[];
}

export type Decision =
  | ({ kind: 'step'; step: Step } & Progress)
  | Refused
  /** What has been given so far is there for the prompt to show, and for the next try to start from. */
  | ({ kind: 'question'; question: Question; rolls: Die[]; answers: RawFields; facts: Fact[] } & Progress);

function rule(ctx: StepContext, command: Command): void {
  if (isExplorationCommand(command)) return explore(ctx, command);
  if (isSpoilsCommand(command)) return handOut(ctx, command);
  switch (command.type) {
    case 'found':
      return foundCampaign(ctx, command);
    case 'house':
      return setHouseRule(ctx, command);
    case 'diceHabit':
      return setDiceHabit(ctx, command);
    case 'add':
      return addCreatures(ctx, command);
    case 'set':
      return changeCreatures(ctx, command);
    case 'update':
      return updateCopies(ctx, command);
    case 'remove':
      return removeCreatures(ctx, command);
    case 'surprise':
      return markSurprise(ctx, command);
    case 'initiative':
      return setInitiative(ctx, command);
    case 'reorder':
      return reorder(ctx, command);
    case 'start':
      return startFight(ctx);
    case 'next':
      return nextTurn(ctx, command);
    case 'round':
      return renumberRound(ctx, command);
    case 'end':
      return endFight(ctx);
    case 'newFight':
      return newFight(ctx);
    case 'encounter':
      return setUpEncounter(ctx, command);
    case 'wave':
      return cueWave(ctx, command);
    case 'pause':
      return pause(ctx);
    case 'resume':
      return resume(ctx, command);
    case 'damage':
    case 'heal':
    case 'temp':
      return changeHp(ctx, command);
    case 'condition':
      return applyCondition(ctx, command);
    case 'clear':
      return clearCondition(ctx, command);
    case 'act':
      return performAction(ctx, command);
    case 'character':
      return makeCharacter(ctx, command);
    case 'levelUp':
      return levelUp(ctx, command);
    case 'learn':
      return learnAbility(ctx, command);
    case 'forget':
      return forgetAbility(ctx, command);
    case 'field':
      return layField(ctx, command);
    case 'clearField':
      return clearField(ctx);
    case 'paint':
      return paint(ctx, command);
    case 'elevate':
      return elevate(ctx, command);
    case 'build':
      return build(ctx, command);
    case 'swing':
      return swingDoor(ctx, command);
    case 'furnish':
      return furnish(ctx, command);
    case 'erase':
      return erase(ctx, command);
    case 'place':
      return placeCreatures(ctx, command);
    case 'scene':
      return openScene(ctx, command);
    case 'changeScene':
      return changeScene(ctx, command);
    case 'endScene':
      return endScene(ctx, command);
    case 'group':
      return rollAsGroup(ctx, command);
    case 'night':
      return markNight(ctx, command);
    case 'attend':
      return markAttendance(ctx, command);
    case 'time':
      return letTimePass(ctx, command);
    case 'afflict':
      return afflictCreatures(ctx, command);
    case 'nurse':
      return nurse(ctx, command);
    case 'gain':
      return giveItems(ctx, command);
    case 'lose':
      return partWithItem(ctx, command);
    case 'equip':
      return equip(ctx, command);
    case 'coins':
      return changeCoins(ctx, command);
    case 'layTrap':
      return layTrap(ctx, command);
    case 'searchTraps':
      return searchForTraps(ctx, command);
    case 'trap':
      return handleTrap(ctx, command);
    case 'check':
      return makeCheck(ctx, command);
    case 'roll':
      return rollFormula(ctx, command);
    case 'note':
      return takeNote(ctx, command.text);
    case 'hideStep':
      return hideStep(ctx, command);
    case 'hideCondition':
      return hideCondition(ctx, command);
    case 'void':
      return ctx.announce(`Removed: ${command.title}`);
    case 'correct':
      return applyCorrection(ctx, command);
  }
}

/** Runs the rules on a command. It changes nothing: the caller commits the step, or does not. */
export function decide(
  system: RuleSystem,
  state: PlayState,
  id: string,
  command: Command,
  dice: DiceSource,
  answerSource: AnswerSource = usualAnswers,
  played: readonly Fact[] = [],
): Decision {
  const ctx = new StepContext({
    system,
    state,
    stepId: id,
    command,
    dice,
    answers: answerSource,
    played,
    evolve,
  });
  const { facts, rolls, throws, answers, adjustable } = ctx;
  try {
    checkGrounds(command);
    if (ctx.isSecret) ctx.emit({ type: 'secret' });
    numberFoes(ctx, command);
    rule(ctx, command);
    endExpiredEffects(ctx);
    followScene(ctx, command);
    system.round.afterCommand?.(ctx);
    followFightsEnd(ctx, state);
    updateExploration(ctx, state);
    updateAudiences(ctx, state);
    numberFoes(ctx, command);
    const answered = Object.keys(answers).length > 0 ? { ...command, answers } : command;
    const step = { id, command: withoutCopy(answered), rolls, facts, rulesVersion: system.rulesVersion };
    return { kind: 'step', step, state: ctx.state, throws, adjustable };
  } catch (error) {
    return error instanceof Asking
      ? {
          kind: 'question',
          question: error.question,
          rolls,
          answers,
          facts,
          state: ctx.state,
          throws,
          adjustable,
        }
      : asRefused(error);
  }
}
