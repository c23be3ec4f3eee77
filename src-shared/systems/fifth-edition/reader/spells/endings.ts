/** Reads the sentences that say how what a spell gives can end: by another save, by a check, by damage or by attacking. */

import type { Part } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { isLasting, type Ending } from '../sentences/durations';
import { modifierPart } from '../sentences/modifiers';
import { CONDITION, DAMAGE_TYPE, DICE, IT, ITS, SCORE } from '../sentences/phrases';
import { conditionPart } from '../sentences/predicates';
import { takeWho } from './saves';
import type { SpellDraft, SpellReader } from './spell-draft';

const BEARER = `(a creature (${CONDITION}|affected)( by the [a-z]+| in this way)|${IT})`;
const EACH_TURN = `at the end of each of (${ITS}|the ${CONDITION} creatures) turns( for the duration)?`;
const WHEN_HURT = `(whenever|each time) ${IT} takes damage`;
const REPEATS = `(can |must )?(repeats? (the|its) save|(makes?|succeed on) (an?|another|a new) (<${SCORE}> )?save)( against the spell)?`;
const ENDING_IT = 'ending the (spell|effect|condition)( on itself)? on a success';
const IT_ENDS = `((the|this) ([a-z]+ing )?(spell|effect|condition)( of the spell)? ends( (on|for) (${IT}|this target))?|it is no longer ${CONDITION})`;

function end(draft: SpellDraft, ending: Ending): boolean {
  // What the text has given a short time of its own is not what a later sentence ends.
  const isMeant = (part: Part): boolean =>
    isLasting(part) && (part.lasts?.kind !== 'turn' || !ending.saveEnds);
  return draft.changeParts((part) => isMeant(part) && { ...ending, ...part });
}

function hurtOnFailure(draft: SpellDraft, dice: string, type: string): void {
  const line = draft.partsOn(draft.line);
  const { saveEnds } = line.find((part) => part.saveEnds) ?? {};
  draft.set(draft.line, [...line, { ...ownPart('hurts on a failed save', dice, type), saveEnds }]);
}

export const readRepeat: SpellReader = (scanner, draft) => {
  scanner.take('for the duration');
  const [isFirst, onDamage] = scanner.take(`<${EACH_TURN}>( and <${WHEN_HURT}>)?`) ?? [];
  if (!scanner.take(BEARER)) return undefined;
  const [named] = scanner.take(REPEATS) ?? [];
  if (named === undefined || !(isFirst ?? scanner.take(EACH_TURN))) return undefined;
  const [dice, type = ''] = scanner.take(`or take <${DICE}> <${DAMAGE_TYPE}> damage`) ?? [];
  scanner.take(ENDING_IT);
  const { test, thenSave } = draft.activity;
  const { against } = thenSave ?? draft.activity;
  const isOwn = !!draft.outcomes && (named === '' || named === against);
  // "Another" save where none was read means that the first is printed elsewhere.
  const lacksFirst = !test && /\b(?:another|new)\b/.test(scanner.text);
  if (!scanner.isDone || (!isOwn && !named) || lacksFirst) return undefined;
  const saveEnds = { ...(!isOwn && { against: named }), ...(onDamage && { onDamage: true }) };
  // The save counts only once a following sentence has said that a success ends the effect.
  if (/\bending\b/.test(scanner.text)) {
    if (!end(draft, { saveEnds })) return undefined;
  } else {
    if (!draft.partsOn(draft.line).some(isLasting)) return undefined;
    draft.pending = { saveEnds };
  }
  draft.lastRoll = 'repeat';
  draft.failure = dice ? [dice, type] : undefined;
  return 'whole';
};

/** "At the start of each of its turns, the target takes 1d6 fire damage and then makes a Constitution saving throw." */
export const readBurning: SpellReader = (scanner, draft) => {
  const [ongoing = '', type, against] =
    scanner.take(
      `at the start of each of its turns for the duration ${IT} takes <${DICE}> <${DAMAGE_TYPE}> damage and makes an? <${SCORE}> save$`,
    ) ?? [];
  if (!against || draft.isUnsure) return undefined;
  // Its save then falls at the end of the same turn, with no more damage between.
  draft.add(draft.line, { kind: 'condition', name: `ongoing ${type}`, ongoing, ongoingType: type });
  draft.pending = { saveEnds: { against } };
  draft.lastRoll = 'repeat';
  return 'whole';
};

/** What a repeated save or a check to break free comes to. */
export const readAfterRoll: SpellReader = (scanner, draft) => {
  if (!draft.lastRoll) return undefined;
  const SUCCESS = '(on a success|if (it|the save) succeeds)';
  if (draft.lastRoll === 'escape')
    return scanner.take(`${SUCCESS} (${IT_ENDS}|it frees itself( from the [a-z ]+)?)$`) && 'whole';
  if (scanner.take(`${SUCCESS} ${IT_ENDS}$`)) {
    if (draft.pending) end(draft, draft.pending);
    if (draft.failure) hurtOnFailure(draft, ...draft.failure);
    draft.pending = draft.failure = undefined;
    return 'whole';
  }
  if (scanner.take('on a failure the spell continues$')) return 'whole';
  const saveEnds = draft.pending?.saveEnds;
  if (
    saveEnds?.onDamage &&
    scanner.take(`${IT} has advantage on the save if (it|the save) is triggered by damage$`)
  ) {
    draft.add(draft.line, { ...modifierPart('saves when hurt', { edge: 'advantage' }), saveEnds });
    return 'whole';
  }
  const [dice, type = '', again] =
    scanner.take(`on a failure ${IT} takes (<${DICE}> <${DAMAGE_TYPE}> damage|the <[a-z]+> damage again)$`) ??
    [];
  const first = draft.partsOn(draft.line).find((part) => part.kind === 'damage');
  const failure: [string, string] | undefined = dice
    ? [dice, type]
    : again && first
      ? [first.amount.formula, again]
      : undefined;
  if (!failure) return undefined;
  if (again) draft.settings.upcastAll = true;
  if (draft.pending) draft.failure = failure;
  else hurtOnFailure(draft, ...failure);
  return 'whole';
};

export const readEscape: SpellReader = (scanner, draft) => {
  const isCheck = scanner.take(
    `${BEARER}( or a creature within reach of it)? can use an action to make a str( athletics| or dex)? check( its choice)? against your spell save dc( ${ENDING_IT}| to (break free|escape|free itself))?$`,
  );
  const isHeld = (part: Part): boolean => part.kind === 'condition' && part.name === 'restrained';
  if (!isCheck || !draft.changeParts((part) => isHeld(part) && { ...part, escapeDc: 0 })) return undefined;
  draft.lastRoll = 'escape';
  return 'whole';
};

/** "…until the end of its next turn, at which point it must repeat the save. If it fails the second save, it is unconscious." */
export const readSecondFailure: SpellReader = (scanner, draft) => {
  const [name] =
    scanner.take(`if ${IT} fails the second save ${IT} has the <${CONDITION}> condition for the duration$`) ??
    [];
  const { lasts } = draft.header;
  if (!name || !lasts) return undefined;
  const worse = { name, lasts };
  return draft.changeParts((part) => !!part.saveEnds && { ...part, saveEnds: { ...part.saveEnds, worse } })
    ? 'whole'
    : undefined;
};

export const readLethargy: SpellReader = (scanner, draft) =>
  scanner.take(
    `when the spell ends ${IT} (cant move or take actions until after|is incapacitated and has a speed of 0 until the end of) its next turn( as [a-z ]+)?$`,
  ) &&
  draft.changeParts(
    (part) => part.kind === 'condition' && part.name === 'hasted' && { ...part, name: 'under haste' },
  )
    ? 'whole'
    : undefined;

const SHAKEN = 'someone (else |within 5 feet of it )?use an action to shake [a-z ]+';

const EARLY_ENDS: readonly (readonly [string, Ending['endsOn']])[] = [
  [`the spell ends( (for|on) ${IT})? if (it|the target) takes (any )?damage( or (if )?${SHAKEN})?`, 'damage'],
  [
    `if you or (one|any) of your (allies|companions) (harms|damage|deals damage to) the target the spells? ends`,
    'betrayal',
  ],
  ['the spell ends for a target that attacks or casts a spell', 'attack'],
  ['the spell ends early after the target makes an attack roll deals damage or casts a spell', 'attack'],
  [
    'the [a-z]+ lasts for the duration but the invisibility ends (if you attack|after you make an attack roll deal damage) or cast a spell',
    'attack',
  ],
];

export const readEarlyEnd: SpellReader = (scanner, draft) => {
  const [, endsOn] = EARLY_ENDS.find(([phrase]) => scanner.sees(`${phrase}$`)) ?? [];
  if (!endsOn || !end(draft, { endsOn })) return undefined;
  // Damage also ends whatever worse a second failure brings.
  if (endsOn === 'damage')
    draft.changeParts(
      ({ saveEnds, ...part }) =>
        !!saveEnds?.worse && {
          ...part,
          saveEnds: { ...saveEnds, worse: { ...saveEnds.worse, damageEnds: true } },
        },
    );
  return 'whole';
};

/** The four sentences of a spell that takes creatures by their hit points, from the fewest up. */
export const readPool: SpellReader = (scanner, draft) => {
  const [dice] =
    scanner.take(`roll <${DICE}> the total is how many hp of creatures the spell can [ae]ffect$`) ?? [];
  if (dice && !draft.isPlayed) return (draft.add('effect', ownPart('pool', dice)), 'whole');
  if (!draft.partsOn('effect').some((part) => part.kind === 'own' && part.name === 'pool')) return undefined;
  const [who] =
    scanner.take(
      '<each creature .+> are affected in ascending order of their current hp ignoring unconscious creatures( and creatures that cant see)?$',
    ) ?? [];
  if (who) {
    if (!takeWho(draft, who.replace(/of a point (?:you choose )?within range$/, 'of that point')))
      return undefined;
    if (scanner.text.endsWith('cant see')) draft.aimAt({ only: 'unless blinded' });
    return 'whole';
  }
  const [name, wakes] =
    scanner.take(
      `starting with the creature that has the lowest current hp each creature affected by the spell (is|falls) <${CONDITION}> for the duration< the sleeper takes damage or ${SHAKEN}>?$`,
    ) ?? [];
  if (name) draft.add('effect', { ...conditionPart(name), ...(wakes && { endsOn: 'damage' }) });
  const isMethod = scanner.take(
    'subtract each creatures hp from the total .*|(a creatures|its) hp must be equal to or less than the remaining total .*',
  );
  return name || isMethod ? 'whole' : undefined;
};
