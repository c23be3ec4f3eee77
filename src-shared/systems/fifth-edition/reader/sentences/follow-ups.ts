/** Reads the sentences that add to an effect once it has been named. */

import { valuesOf } from '../../words/own-parts';
import { withEnding } from './clauses';
import { isDescription } from './description';
import type { Draft, SentenceReader, Understood } from './draft';
import { readEnding, readRepeat, readWhile, type Ending } from './durations';
import { readAim, tiles } from './aims';
import { CONDITION, IT, ITS, OR_WOKEN, TARGET } from './phrases';
import { conditionPart } from './predicates';
import { oppositeOf, provided, readProviso } from './provisos';
import { readCallForSave, readForcedSave } from './saves';
import { Scanner, whole } from './scanner';

function end(draft: Draft, ending: Ending | undefined): Understood {
  const line = ending && withEnding(draft.partsOn(draft.line), ending);
  if (line) draft.set(draft.line, line);
  return line && 'whole';
}

/** "These effects last for 1 minute", and "After 1 minute, it succeeds automatically". */
export const readLasting: SentenceReader = (scanner, draft) => {
  const isCap = scanner.take('after(?= \\d+ [a-z]+ it succeeds automatically$)');
  if (
    !isCap &&
    !scanner.take('(this|the|these) (effects?|poison|conditions?|curse|blindness|deafness|paralysis) lasts?')
  )
    return undefined;
  const understood = end(draft, readEnding(scanner));
  return understood && (isCap || scanner.isDone ? 'whole' : 'part');
};

/** A repeated save is about the effect that is played, whatever has been said between. */
export const readRepeatedSave: SentenceReader = (scanner, draft) => {
  scanner.take(IT);
  const saveEnds = readRepeat(scanner);
  if (!saveEnds || !(draft.outcomes ?? saveEnds.against) || draft.hasLostTheSave) return undefined;
  return end(draft, { saveEnds }) && (scanner.isDone ? 'whole' : 'part');
};

/** "The target wakes up if it takes damage, or if someone takes an action to shake it awake." */
export const readWaking: SentenceReader = (scanner, draft) => {
  const [wakes] =
    scanner.take(
      `((this|the) effect ends( for ${IT})?|${IT} <wakes>( up)?) (early )?(if|when) ${IT} takes (any )?damage`,
    ) ?? [];
  const parts = draft.partsOn(draft.line);
  const sleep = parts.findLastIndex((part) => part.kind === 'condition' && part.name === 'unconscious');
  if (wakes === undefined || (wakes && sleep < 0)) return undefined;
  if (sleep >= 0) scanner.take(OR_WOKEN);
  const line = withEnding(parts, { endsOn: 'damage' }, Math.max(0, sleep));
  if (line) draft.set(draft.line, line);
  return line && (scanner.isDone ? 'whole' : 'part');
};

const HELD_IN_MIND = whole(
  '<.+?> (or )?until (its|your) concentration (ends|is broken)< up to \\d+ [a-z]+>?( as if concentrating on a spell)?',
);

const OF_A_DRAIN = whole(
  `(this|the) reduction( to ${ITS} hp maximum)? lasts until ${IT} (finishes|completes) a long rest|${IT} dies if (this|the) (effect|attack|reduction) reduces its hp maximum to 0|${IT} dies if its hp maximum is reduced to 0`,
);

/** The rules keep no count of thrown weapons or of what can be seen, set no object alight, and give no resistance under water. */
const ALREADY_SO = whole(
  [
    '(hit or miss )?the [a-z]+ (returns|flies back) to (your|its) hand( or hovers within 5 feet of you)?( after (a|the)( ranged)? attack)?',
    '(while [a-z ]{1,40} )?it appears [\\dd]+ years older',
    '(either way )?being underwater doesnt grant resistance (against|to) this( fire)? damage',
    'any equipment (you|it) (wears or carries|is wearing or carrying) (is|becomes) invisible with it',
    'if the target is a flammable object that isnt being worn or carried it (starts burning|catches fire|ignites)',
  ].join('|'),
);

const AFTER_THE_FIGHT = whole(
  `an? [a-z ]{1,30} (slain|killed|reduced to 0 hp) (by|in) this .* rises (the following (night|sunset)|[\\dd]+ (hours?|days?) later) .*|you can have no more than [a-z\\d]+ (zombies|skeletons|ghouls|specters|shadows) under its control at (a|one) time`,
);

/** What the rules already do, or what comes only after the fight. */
export const readRestatement: SentenceReader = ({ text }, draft) => {
  const isDrain = draft
    .partsOn(draft.line)
    .some((part) => valuesOf(part, 'drain') ?? valuesOf(part, 'lower maximum'));
  return (isDrain && OF_A_DRAIN.test(text)) || ALREADY_SO.test(text) || AFTER_THE_FIGHT.test(text)
    ? 'whole'
    : undefined;
};

/** "As an action, the restrained target can make a DC 12 Strength check, bursting the webbing on a success." */
export const readEscape: SentenceReader = (scanner, draft) => {
  const CHECK = `(make|making|succeeding on) an? (successful )?dc # (str( athletics)?|athletics) check`;
  const [dc] =
    scanner.take(
      `(as an action ${IT} can|${IT} can (use|take) (an|its) action to) ${CHECK} (bursting|escaping|freeing itself|breaking free|ending)[a-z ]* on a success$`,
    ) ?? [];
  const parts = draft.partsOn(draft.line);
  const place = parts.findLastIndex((part) => part.kind === 'condition' && part.name === 'restrained');
  const held = parts[place];
  if (!dc || !held) return undefined;
  draft.set(draft.line, parts.with(place, { ...held, escapeDc: Number(dc) }));
  return 'whole';
};

/** Fire that burns until someone puts it out, which is left to the DM. */
export const readBurning: SentenceReader = (scanner, draft) => {
  if (draft.isUnsure || !draft.hasTarget) return undefined;
  const only = readProviso(scanner);
  if (scanner.take(`${IT} (ignites|catches( on)? fire|is set (on fire|ablaze|alight))$`)) {
    draft.add(draft.line, provided(conditionPart('burning'), only));
    return 'whole';
  }
  if (
    !scanner.take(
      'until (a creature|a target|someone|it) (takes|uses) an action to (douse|extinguish|put out) (the (fire|flames?)|it)',
    )
  )
    return undefined;
  return draft.readInto(draft.line, new Scanner(`while burning ${scanner.rest}`)) && 'part';
};

/** Of "teleports itself or a willing creature", only the first is played. */
export const readEitherTeleport: SentenceReader = (scanner, draft) => {
  const [far] = scanner.take('you teleports itself or .+? <up to \\d+ feet to an unoccupied space.*>') ?? [];
  return far && !draft.isUnsure
    ? draft.readInto('effect', new Scanner(`you teleports ${far}`)) && 'part'
    : undefined;
};

/** "The roper pulls each creature grappled by it up to 25 feet straight toward it." */
export const readHaul: SentenceReader = (scanner, draft) => {
  const [verb] = (!draft.isPlayed && scanner.take('you <pulls|pushes>')) || [];
  const aim = verb ? readAim(scanner) : undefined;
  const [feet] =
    scanner.take('(up to )?# feet (straight |directly )?(toward|away from) (you|it|itself)$') ?? [];
  if (!aim || !feet) return undefined;
  draft.aimAt(aim);
  draft.add('effect', { kind: verb === 'pulls' ? 'pull' : 'push', tiles: tiles(feet) });
  return 'whole';
};

/** "… until it attacks, or until its concentration ends (as if concentrating on a spell)". */
export const readConcentration: SentenceReader = (scanner, draft) => {
  const [, deed, limit] = HELD_IN_MIND.exec(scanner.text) ?? [];
  const understood =
    deed && !draft.isPlayed && !draft.isUnsure ? draft.readInto('effect', new Scanner(deed)) : undefined;
  if (understood) draft.activity = { ...draft.activity, concentration: true };
  return understood && limit ? 'part' : understood;
};

/** An effect with no roll: "Each creature within 5 feet takes 3 (1d6) fire damage". */
export const readPlainEffect: SentenceReader = (scanner, draft, sentence) => {
  if (draft.isPlayed || draft.isUnsure) return undefined;
  const [verb] = scanner.take('(you )?<touches|targets>') ?? [];
  const isAlsoSelf = scanner.take('(you|itself) or');
  const named = readAim(scanner);
  // In "one creature blinded by smoke", the condition says who is meant.
  if (!named || scanner.sees(`${CONDITION}|knocked|cursed|diseased|pushed|pulled`)) return undefined;
  const aim = { ...(verb === 'touches' && { range: 1 }), ...named, ...(isAlsoSelf && { target: 'anyone' }) };
  const { hasTarget } = draft;
  draft.hasTarget = true;
  const understood = draft.readInto('effect', scanner);
  if (understood) draft.aimAt(aim);
  else draft.hasTarget = hasTarget;
  const isSaveNext = understood === 'part' && scanner.sees('and');
  return (isSaveNext ? readCallForSave(scanner, draft, sentence) : undefined) ?? understood;
};

/** "The troll pulls itself together and regains 10 hit points" has only words of description before its deed. */
export const readDescribedDeed: SentenceReader = (scanner, draft) => {
  const [description] =
    scanner.take('you <[a-z ]{1,80}?> and(?= regains| gains| teleports| moves| flies)') ?? [];
  return description && isDescription(description) && !(draft.isPlayed || draft.isUnsure || draft.hasTarget)
    ? draft.readInto('effect', scanner)
    : undefined;
};

/** Any other run of clauses. It goes with the hit or the failed save before it, unless it is about the user alone. */
export const readMore: SentenceReader = (scanner, draft) => {
  const isTied = scanner.attempt(() => readWhile(scanner)) !== undefined;
  scanner.at = 0;
  if (draft.isUnsure && !isTied) return undefined;
  if (scanner.take(`(${IT} )?otherwise`)) {
    const only = draft.lastProviso && oppositeOf(draft.lastProviso);
    return only ? draft.readInto(draft.line, scanner, only) : undefined;
  }
  const [label] = scanner.take('<hit or miss|miss|on a miss>') ?? [];
  if (label)
    return draft.activity.test === 'attack'
      ? draft.readInto(label.startsWith('hit') ? 'effect' : 'miss', scanner)
      : undefined;
  scanner.take('at the end of this move(ment)?(?= you can take)');
  if (scanner.sees('you (can )?(moves?|fly|flies|swims?|teleports?)'))
    return draft.readInto('effect', scanner);
  if (!draft.hasTarget && scanner.sees(TARGET)) return undefined;
  const only = readProviso(scanner);
  // After a forced save, it is not plain whether a new proviso hangs on that too, unless it is about the attack.
  const line = draft.line === 'thenFailed' && only && !only.includes('failed by') ? undefined : draft.line;
  const isOfAttack = only?.includes('you charged') || only?.includes('with advantage');
  if (!line) return isOfAttack ? draft.readInto('hit', scanner, only) : undefined;
  // A proviso is judged before the line is played, so it cannot ask about what the line itself gives.
  const given = draft
    .partsOn(draft.line)
    .flatMap((part) => (part.kind === 'condition' ? `if ${part.name}` : []));
  if (only && (given.includes(only) || !draft.hasTarget)) return undefined;
  const { at } = scanner;
  const understood = draft.readInto(draft.line, scanner, only);
  if (understood) draft.lastProviso = only;
  // In "if it charged, the target takes more and makes a save", the proviso is about the save too.
  const isSaveNext =
    understood === 'part' &&
    line === 'hit' &&
    !/\b(?:if|unless|when|while)\b/.test(scanner.text.slice(at, scanner.at));
  return (isSaveNext && scanner.take('and') ? readForcedSave(scanner, draft, only) : undefined) ?? understood;
};
