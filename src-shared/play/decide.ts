import type { DiceSource, Die } from '../dice/rolls';
import { asRefused, type Refused } from '../refusal';
import { performAction } from './actions';
import { afflictCreatures } from './afflictions/course';
import { nurse } from './afflictions/nursing';
import { levelUp, makeCharacter } from './building';
import { markAttendance } from './attendance';
import { letTimePass } from './clock';
import { equip, giveItems, partWithItem } from './kit';
import { followFightsEnd, handOut, isSpoilsCommand } from './loot/deciding';
import { markNight } from './nights';
import { changeCoins } from './purse';
import { makeCheck, rollFormula } from './checks';
import type { Command, Typed } from './commands';
import { withoutCopy } from './copies';
import { applyCorrection } from './correcting';
import { applyCondition, clearCondition, endExpiredEffects } from './effects';
import { pause, resume } from './encounters/pausing';
import { setUpEncounter } from './encounters/setting-up';
import { cueWave } from './encounters/waves';
import { explore, isExplorationCommand, keepTrack } from './exploration/deciding';
import { swingDoor } from './exploration/doors';
import type { Fact } from './facts';
import type { Field } from './fields';
import { endFight, markSurprise, newFight, nextTurn, renumberRound, startFight } from './fight';
import { updateCopies } from './foe-update';
import { changeHp } from './health';
import { reorder, setInitiative } from './initiative';
import { checkGrounds, takeNote } from './notes';
import { addCreatures, changeCreatures, removeCreatures } from './roster';
import { forgetAbility, learnAbility } from './abilities';
import { build, clearField, elevate, erase, furnish, layField, paint } from './painting';
import { placeCreatures } from './placing';
import { Asking, usualAnswers, type AnswerSource, type Question } from './questions';
import { Ruling, type Throw } from './ruling';
import { rollAsGroup } from './scenes/group';
import { changeScene, endScene, followScene, openScene } from './scenes/staging';
import { updateAudiences } from './secrecy/after-command';
import { veilCondition, veilStep } from './secrecy/concealing';
import { numberFoes } from './secrecy/numbering';
import { foundCampaign, setDiceHabit, setHouseRule } from './settings';
import type { PlayState } from './state';
import type { Step } from './step';
import type { RuleSystem } from './system';
import { handleTrap, layTrap } from './traps/handling';
import { searchForTraps } from './traps/searching';

/** How far the rules got. */
interface Progress {
  state: PlayState;
  throws: Throw[];
  adjustable: Field[];
}

export type Decision =
  | ({ kind: 'step'; step: Step } & Progress)
  | Refused
  /** What has been given so far is there for the prompt to show, and for the next try to start from. */
  | ({ kind: 'question'; question: Question; rolls: Die[]; answers: Typed; facts: Fact[] } & Progress);

function rule(ruling: Ruling, command: Command): void {
  if (isExplorationCommand(command)) return explore(ruling, command);
  if (isSpoilsCommand(command)) return handOut(ruling, command);
  switch (command.type) {
    case 'found':
      return foundCampaign(ruling, command);
    case 'house':
      return setHouseRule(ruling, command);
    case 'diceHabit':
      return setDiceHabit(ruling, command);
    case 'add':
      return addCreatures(ruling, command);
    case 'set':
      return changeCreatures(ruling, command);
    case 'update':
      return updateCopies(ruling, command);
    case 'remove':
      return removeCreatures(ruling, command);
    case 'surprise':
      return markSurprise(ruling, command);
    case 'initiative':
      return setInitiative(ruling, command);
    case 'reorder':
      return reorder(ruling, command);
    case 'start':
      return startFight(ruling);
    case 'next':
      return nextTurn(ruling, command);
    case 'round':
      return renumberRound(ruling, command);
    case 'end':
      return endFight(ruling);
    case 'newFight':
      return newFight(ruling);
    case 'encounter':
      return setUpEncounter(ruling, command);
    case 'wave':
      return cueWave(ruling, command);
    case 'pause':
      return pause(ruling);
    case 'resume':
      return resume(ruling, command);
    case 'damage':
    case 'heal':
    case 'temp':
      return changeHp(ruling, command);
    case 'condition':
      return applyCondition(ruling, command);
    case 'clear':
      return clearCondition(ruling, command);
    case 'act':
      return performAction(ruling, command);
    case 'character':
      return makeCharacter(ruling, command);
    case 'levelUp':
      return levelUp(ruling, command);
    case 'learn':
      return learnAbility(ruling, command);
    case 'forget':
      return forgetAbility(ruling, command);
    case 'field':
      return layField(ruling, command);
    case 'clearField':
      return clearField(ruling);
    case 'paint':
      return paint(ruling, command);
    case 'elevate':
      return elevate(ruling, command);
    case 'build':
      return build(ruling, command);
    case 'swing':
      return swingDoor(ruling, command);
    case 'furnish':
      return furnish(ruling, command);
    case 'erase':
      return erase(ruling, command);
    case 'place':
      return placeCreatures(ruling, command);
    case 'scene':
      return openScene(ruling, command);
    case 'changeScene':
      return changeScene(ruling, command);
    case 'endScene':
      return endScene(ruling, command);
    case 'group':
      return rollAsGroup(ruling, command);
    case 'night':
      return markNight(ruling, command);
    case 'attend':
      return markAttendance(ruling, command);
    case 'time':
      return letTimePass(ruling, command);
    case 'afflict':
      return afflictCreatures(ruling, command);
    case 'nurse':
      return nurse(ruling, command);
    case 'gain':
      return giveItems(ruling, command);
    case 'lose':
      return partWithItem(ruling, command);
    case 'equip':
      return equip(ruling, command);
    case 'coins':
      return changeCoins(ruling, command);
    case 'layTrap':
      return layTrap(ruling, command);
    case 'searchTraps':
      return searchForTraps(ruling, command);
    case 'trap':
      return handleTrap(ruling, command);
    case 'check':
      return makeCheck(ruling, command);
    case 'roll':
      return rollFormula(ruling, command);
    case 'note':
      return takeNote(ruling, command.text);
    case 'veilStep':
      return veilStep(ruling, command);
    case 'veilCondition':
      return veilCondition(ruling, command);
    case 'void':
      return ruling.announce(`Removed: ${command.title}`);
    case 'correct':
      return applyCorrection(ruling, command);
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
  const ruling = new Ruling(system, state, id, command, dice, answerSource, played);
  const { facts, rolls, throws, answers, adjustable } = ruling;
  try {
    checkGrounds(command);
    if (ruling.isSecret) ruling.emit({ type: 'secret' });
    numberFoes(ruling, command);
    rule(ruling, command);
    endExpiredEffects(ruling);
    followScene(ruling, command);
    system.aftermath?.(ruling);
    followFightsEnd(ruling, state);
    keepTrack(ruling, state);
    updateAudiences(ruling, state);
    numberFoes(ruling, command);
    const answered = Object.keys(answers).length > 0 ? { ...command, answers } : command;
    const step = { id, command: withoutCopy(answered), rolls, facts, rulesVersion: system.rulesVersion };
    return { kind: 'step', step, state: ruling.state, throws, adjustable };
  } catch (error) {
    return error instanceof Asking
      ? {
          kind: 'question',
          question: error.question,
          rolls,
          answers,
          facts,
          state: ruling.state,
          throws,
          adjustable,
        }
      : asRefused(error);
  }
}
