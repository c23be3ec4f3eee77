/** Reads the rarer ways in which a spell on a creature ends: by a count of saves, by flight, by an action or by another spell. */

import type { Part } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { SCORES } from '../../words/scores';
import { isLasting } from '../sentences/durations';
import { CONDITION, IT, OR_WOKEN, SCORE } from '../sentences/phrases';
import { oneOf } from './spell-clauses';
import type { SpellDraft, SpellReader } from './spell-draft';
import { adds, brings, gives, hasOwn, readerOf, type WholeSentence } from './whole-sentences';

/** These parts are kept on a condition, so there must be one, and it must hang on the spell's save. */
const follows = (draft: SpellDraft, part: Part): boolean =>
  draft.activity.test === 'save' && draft.partsOn('hit').some(isLasting) && adds(draft, 'hit', part);

function beginTally(draft: SpellDraft, worse: string): boolean {
  if (!draft.pending || !follows(draft, ownPart('best of five', worse))) return false;
  draft.pending = draft.lastRoll = undefined;
  return true;
}

const TALLIES: readonly WholeSentence[] = [
  [
    `${IT} must repeat the save at the end of each of its turns until it gets three successes or failures`,
    (draft) => follows(draft, ownPart('best of five', 'nothing')),
  ],
  // The repeated save stays pending, and so is shown, unless a later sentence says what the failures bring.
  ['if it successfully saves against the spell three times the spell ends', ({ pending }) => !!pending],
  [
    `if it fails its saves three times it is [a-z ]{0,20}(subjected to|has) the <${CONDITION}> condition for the duration`,
    beginTally,
  ],
  [
    [
      `if ${IT} succeeds on three of these saves the spell ends on ${IT}`,
      `if ${IT} fails three of the saves the spell lasts for \\d+ days on it`,
      'the successes and failures (dont need to|neednt) be consecutive .*',
    ].join('|'),
    (draft) => hasOwn(draft, 'best of five'),
  ],
  [
    `if you maintain your concentration on the spell for the entire possible duration ${IT} is (turned to stone|petrified) until the (effect is removed|condition is ended .*)`,
    (draft) => follows(draft, ownPart('stays if it lasts', 'petrified')),
  ],
];

const SICKNESS: readonly WholeSentence[] = [
  [
    `while <${CONDITION}> ${IT} has disadvantage on saves made with the chosen ability`,
    (draft, name) =>
      gives(draft, name) &&
      adds(
        draft,
        draft.line,
        ...oneOf(SCORES, (score) => ({
          kind: 'modifier',
          modifier: { what: `${score} saves`, amount: 0, edge: 'disadvantage', while: name },
        })),
      ),
  ],
  [
    `whenever ${IT} receives an effect that would end the <${CONDITION}> condition ${IT} must succeed on an? <${SCORE}> save or the ${CONDITION} condition doesnt end on it`,
    (draft, name, against) =>
      gives(draft, name) && against === draft.activity.against && follows(draft, ownPart('resists cures')),
  ],
];

const EACH_TURN = 'on each of its turns';

const FLIGHT: readonly WholeSentence[] = [
  [
    `(${EACH_TURN} |while frightened )?${IT} (must take|takes) the dash action and moves? away from you by the safest [a-z ]{0,30}route( available)?( ${EACH_TURN})?( unless there is nowhere to move)?`,
    (draft) => brings(draft, 'frightened', 'routed'),
  ],
  [
    `if ${IT} moves to a (place|space) at least # feet away from you where it (can no longer|cant) see you this effect ends`,
    (draft, feet) => follows(draft, ownPart('ends far off', feet)),
  ],
  [
    `if ${IT} ends its turn in a (location|space) where it doesnt have line of sight to you ${IT} (can make|makes) an? <${SCORE}> save`,
    (draft, against) => against === draft.activity.against && follows(draft, ownPart('saves out of sight')),
  ],
  [`on a success the spell ends (for|on) ${IT}`, (draft) => hasOwn(draft, 'saves out of sight')],
];

const endOnDamage = (draft: SpellDraft): boolean =>
  draft.changeParts((part) => isLasting(part) && { ...part, endsOn: 'damage' });

const OTHERS: readonly WholeSentence[] = [
  [
    `${EACH_TURN} ${IT} can use an action to ([a-z ]{1,20} and )?repeat the save ending the spell on itself on a success`,
    (draft) => follows(draft, ownPart('saves for an action')),
  ],
  [
    `if ${IT} takes (any )?damage or is targeted by another spell the spell ends( and (no|none of the targets) memories are modified)?`,
    (draft) => follows(draft, ownPart('another spell ends it')) && endOnDamage(draft),
  ],
  [
    `it wakes up if it takes (any )?damage (${OR_WOKEN}|or if another creature use an action to shake [a-z ]{1,12} awake)`,
    endOnDamage,
  ],
  [`(examples include [a-z0-9 ]{1,60} )?the spell ends if ${IT} takes any damage`, endOnDamage],
];

export const readSpecialEnd = readerOf([...TALLIES, ...SICKNESS, ...FLIGHT, ...OTHERS]);

const SAVES_ON_DAMAGE = `(whenever|each time) ${IT} takes damage it (repeats the save ending the spell on itself on a success|makes a new <${SCORE}> save against the spell if the save succeeds the spell ends)$`;

/** It plainly means the spell's own save, even after sentences that were not understood. */
export const readSaveOnDamage: SpellReader = (scanner, draft) => {
  const [against] = scanner.take(SAVES_ON_DAMAGE) ?? [];
  const isOwn = against === '' || (!!against && against === draft.activity.against);
  return isOwn && !draft.hasLostTheSave && follows(draft, ownPart('saves on damage')) ? 'whole' : undefined;
};
