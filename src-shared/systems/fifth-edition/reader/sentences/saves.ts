/** Reads the sentences that call for a save, and those that say what comes of it. */

import { omit, partition } from 'es-toolkit';
import { isForTheUser } from '../../../../rules/activity/use';
import { ownPart } from '../../words/own-parts';
import { readAim, type Aim } from './aims';
import type { Draft, SentenceReader, Understood } from './draft';
import { CONDITION, DAMAGE_TYPE, IT, ITS, SCORE, several, TARGET, THING_GOES } from './phrases';
import { allOf, provided, readProviso, readSizeLimit } from './provisos';
import { Scanner } from './scanner';

export interface Called {
  against: string;
  dc?: number;
}

const called = (dc: string, against: string): Called => ({ against, ...(dc && { dc: Number(dc) }) });

/** Reads "a DC 13 Constitution saving throw". A spell's has no DC. */
const readSave = (scanner: Scanner): Called | undefined =>
  scanner.first([
    [`(an? )?<${SCORE}> save (against )?dc #`, (against, dc) => called(dc, against)],
    [`(an? )?(successful )?(dc # )?<${SCORE}> save`, called],
    [`dc # <${SCORE}>(?= or (?!${SCORE} ))`, called],
    [`(an? )?<${SCORE}> dc # save`, (against, dc) => called(dc, against)],
  ]);

/** Makes a save the draft's test, or the one that follows its hit. There is room for no third. */
export function callFor(draft: Draft, save: Called, only?: string): boolean {
  const { activity } = draft;
  if (activity.thenSave || activity.sequence || activity.test === 'save') return false;
  if (activity.test)
    draft.activity = { ...activity, thenSave: provided<Called & { only?: string }>(save, only) };
  else {
    draft.activity = { ...activity, test: 'save', ...save };
    draft.aimAt(only ? { only } : {});
  }
  draft.line = activity.test ? 'thenFailed' : 'hit';
  draft.isUnsure = draft.hasLostTheSave = false;
  return true;
}

const HALF = `(${IT} )?(takes? |taking )?(only )?half( as much| that| damage| (the |as much )?${DAMAGE_TYPE} damage)?( only)?`;
const SPARED = several(
  `(knocked |pushed |pulled |flung )?(${CONDITION}|away|back|pushed|pulled|cursed|slowed)`,
  'and|or|nor',
);
const NO_MORE = `((and|but) )?(it )?((isnt|arent|is neither|(doesnt|do not) (fall|become)|not) ${SPARED}|(ignores|avoids) the other effects?|(suffers|takes) no (other|additional|further) effects?|its speed isnt (reduced|halved))`;

export function readSuccess(scanner: Scanner, draft: Draft): Understood {
  const { saved = 'miss' } = draft.outcomes ?? {};
  if (
    scanner.take(
      `${IT} (is unaffected|takes no damage|suffers no effect)$|no (effect|damage)$|${THING_GOES}$`,
    )
  )
    return 'whole';
  if (scanner.take(IMMUNE)) return (draft.add(saved, ownPart('immune to this')), 'whole');
  if (!scanner.take(`${HALF}(?= and| but| isnt| not|$)`)) return draft.readInto(saved, scanner);
  draft.add(saved, { kind: 'half' });
  scanner.take(NO_MORE);
  return scanner.isDone ? 'whole' : (draft.readInto(saved, scanner) ?? 'part');
}

/** Reads "… on a failed save, or half as much damage on a successful one". */
function readBothOutcomes(scanner: Scanner, draft: Draft): Understood {
  const [, failure, after = ''] =
    /^(.+?) (?:on a failure|if it fails(?: the save)?)(?: (.*))?$/.exec(scanner.rest) ?? [];
  if (!failure) return undefined;
  const failed = draft.readInto(draft.line, new Scanner(failure));
  const [, success, more] =
    /^(?:(?:or|and) )?(.+?) (?:on a success|if it succeeds|with a successful save)(?: (.*))?$/.exec(after) ??
    [];
  const isMoreOfIt =
    failed === 'whole' && /^and (?!.*\b(?:half|success|succeeds|successful|save)\b)/.test(after);
  if (isMoreOfIt) return draft.readInto(draft.line, new Scanner(after)) ?? 'part';
  if (!failed || !success) return failed && (after ? 'part' : failed);
  return readSuccess(new Scanner(success), draft) === 'whole' && !more ? failed : 'part';
}

/** Reads what follows the words that name a save. */
function readStakes(scanner: Scanner, draft: Draft): Understood {
  scanner.take('against (this (magic|effect|poison)|disease|poison|being [a-z]+)');
  const only = draft.line === 'hit' && scanner.sees('unless you') ? readProviso(scanner) : undefined;
  if (only) draft.aimAt({ only });
  if (scanner.isDone) return 'whole';
  if (scanner.take('or( else)?|on a failure')) return draft.readInto(draft.line, scanner) ?? 'part';
  const understood = readBothOutcomes(scanner, draft);
  if (!understood) draft.hasLostTheSave = /\b(?:save|check)\b/.test(scanner.rest);
  return understood ?? 'part';
}

const MUST = '((must|has to) )?(each )?(succeeds?( on| at| in)?|makes?( on)?|attempts?|rolls?|pass(es)?)';

/** Whoever saves: someone new, or the target that has been named. */
export function readWho(scanner: Scanner, draft: Draft): Aim | undefined {
  if (draft.activity.test) return (scanner.take(IT), {});
  return readAim(scanner) ?? (scanner.take(`${IT}|(each of )?(those|these) creatures|each`), {});
}

/** "The target must succeed on a DC 13 Constitution saving throw or be poisoned", also as the second half of a sentence. */
export const readCallForSave: SentenceReader = (scanner, draft) => {
  scanner.take('and');
  const only = readProviso(scanner) ?? (draft.activity.test && readSizeLimit(scanner));
  return readForcedSave(scanner, draft, only);
};

/** The same, once any proviso has been read. */
export function readForcedSave(scanner: Scanner, draft: Draft, only: string | undefined): Understood {
  const isForced = !draft.activity.test && scanner.take('you targets?');
  const aim = readWho(scanner, draft);
  const isTold = scanner.take(isForced ? `forcing (it|them|each) to make|(which|who) ${MUST}` : MUST);
  const save = isTold || !scanner.sees('a successful') ? readSave(scanner) : undefined;
  if (!save || !aim || (draft.activity.test && draft.isUnsure) || !callFor(draft, save, only))
    return undefined;
  draft.aimAt(aim);
  return readStakes(scanner, draft);
}

/** "Creatures within 15 feet who fail a DC 13 Constitution saving throw are deafened." */
export const readThoseWhoFail: SentenceReader = (scanner, draft) => {
  const aim = draft.activity.test ? undefined : readWho(scanner, draft);
  const save = aim && scanner.take('(and )?((that|who) )?fails?|failing') && readSave(scanner);
  if (!aim || !save || !callFor(draft, save)) return undefined;
  draft.aimAt(aim);
  return draft.readInto(draft.line, scanner) ?? 'part';
};

/** "Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone." */
export const readSaveHeading: SentenceReader = (scanner, draft) => {
  const save = scanner.sees(`${SCORE} save dc`) ? readSave(scanner) : undefined;
  const isRider = !!draft.activity.test;
  if (!save || (isRider && draft.isUnsure) || !callFor(draft, save, draft.lastProviso)) return undefined;
  const aim = isRider ? undefined : readAim(scanner);
  if (aim) draft.aimAt(aim);
  if (scanner.take('on a failure')) return draft.readInto(draft.line, scanner) ?? 'part';
  return scanner.isDone ? 'whole' : 'part';
};

/** "If the target is a creature, it is subjected to the following effect." */
export const readAnnouncement: SentenceReader = (scanner, draft) => {
  scanner.take('and');
  const only = readProviso(scanner);
  if (!scanner.take(`${IT} (is subjected to the following effect|must make the following save)$`))
    return undefined;
  draft.lastProviso = only;
  return 'whole';
};

/** What has been said to befall the targets turns out to hang on a save. */
export function putAtStake(draft: Draft): void {
  const [own, theirs] = partition(draft.partsOn('effect'), isForTheUser);
  draft.activity = { ...omit(draft.activity, ['effect']), ...(own.length > 0 && { effect: own }) };
  draft.add('hit', ...theirs);
}

/** "A successful DC 13 Dexterity saving throw halves the damage." */
export const readLateSave: SentenceReader = (scanner, draft) => {
  const save =
    !draft.activity.test && draft.isPlayed && scanner.sees('a successful') ? readSave(scanner) : undefined;
  if (
    !save ||
    !scanner.take('halves (the|this) damage|reduces (the )?damage (to|by) half') ||
    !callFor(draft, save)
  )
    return undefined;
  putAtStake(draft);
  draft.add('miss', { kind: 'half' });
  const isAll =
    draft.partsOn('hit').every(({ kind }) => kind === 'damage') ||
    scanner.take('and (negates|prevents|avoids) the [a-z]+( condition)?');
  return isAll && scanner.isDone ? 'whole' : 'part';
};

/** "The target is knocked prone unless it succeeds on a DC 12 Strength saving throw." */
export const readUnlessSaved: SentenceReader = (scanner, draft) => {
  const [stakes = ''] = scanner.take('(and )?<.+> unless (it|they) (succeeds?( on)?|makes?)') ?? [];
  const save = stakes && draft.hasTarget && !draft.isUnsure ? readSave(scanner) : undefined;
  if (!save || !scanner.isDone || /\b(?:if|when)\b/.test(stakes) || !callFor(draft, save)) return undefined;
  return draft.readInto(draft.line, new Scanner(stakes)) ?? 'part';
};

const FAILING = `on a failure|if (${IT} fails( (the|this|its) save)?|the save fails)(?! by)|(${TARGET}|any creature|creatures|those) (that|who) fails?( (the|this|its|their) save)?(?! by| the| this)`;
const SUCCEEDING = `on a success|if (${IT} (succeeds( on (the|this|its|a) save)?|saves|successfully saves( against the effect)?)|(the |a (creatures|targets) |${ITS} )?save (is successful|succeeds))|${TARGET} (that|who) succeeds( on (the|this|its) save)?|when it succeeds on a save|(those|creatures|targets) (succeeding|(that|who) succeed)( on the save)?|once a (creatures|targets) save is successful`;
const IMMUNE = `(${IT} )?(is|are|becomes?) immune to ((?!all |any )[a-z]+ ){1,6}for (the next )?(24 hours?|1 day)$`;

/** "On a failed save, …", "Success: Half damage" and the like. */
export const readOutcome: SentenceReader = (scanner, draft) => {
  const { outcomes } = draft;
  if (!outcomes) return undefined;
  if (scanner.take('either way')) return draft.activity.thenSave ? undefined : readEitherWay(scanner, draft);
  if (
    scanner.attempt(
      () =>
        scanner.take(SUCCEEDING) && scanner.take(`or (if )?(the )?effect (ends for it|on it ends) ${IMMUNE}`),
    )
  ) {
    for (const line of [outcomes.failed, outcomes.saved]) draft.add(line, ownPart('immune to this'));
    return 'whole';
  }
  if (draft.hasLostTheSave) return undefined;
  if (scanner.take(SUCCEEDING)) {
    const isOfRepeat = draft.partsOn(outcomes.failed).some(({ saveEnds }) => saveEnds);
    if (isOfRepeat && scanner.take('the (effect|condition|spell) ends( on (it|the target|itself))?$'))
      return 'whole';
    return readSuccess(scanner, draft);
  }
  const [margin] =
    scanner.take(`(failure|(${TARGET}|creatures|those) (that|who) fails?( (the|this) save)?) by # or more`) ??
    [];
  if (margin) return draft.readInto(outcomes.failed, scanner, `if failed by ${margin}`);
  if (scanner.take(FAILING)) {
    const only = readProviso(scanner);
    draft.lastProviso = only;
    return draft.readInto(outcomes.failed, scanner, allOf(only));
  }
  return draft.partsOn(outcomes.failed).length === 0 ? readBothOutcomes(scanner, draft) : undefined;
};

/** What follows from the damage goes with each line that deals some. */
function readEitherWay(scanner: Scanner, draft: Draft): Understood {
  if (!/\bdamage taken\b/.test(scanner.rest)) return draft.readInto('effect', scanner);
  if (draft.partsOn('miss').length > 0) draft.readInto('miss', new Scanner(scanner.rest));
  return draft.readInto('hit', scanner);
}
