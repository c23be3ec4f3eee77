/** Reads the sentences that put a creature out of reach: on another plane, or in a hidden sleep. */

import { HOUR } from '../../../../model/time';
import { ownPart } from '../../words/own-parts';
import { IT, KIND, several } from '../sentences/phrases';
import { conditionPart } from '../sentences/predicates';
import { kindsIn, provided } from '../sentences/provisos';
import type { SpellDraft } from './spell-draft';
import { adds, brings, gives, hasOwn, readerOf, type WholeSentence } from './whole-sentences';

const KINDS = several(`(an? )?${KIND}`, 'or');
const ifOfKind = (list: string): string => `if ${kindsIn(list)}`;
const REAPPEARS = `${IT} reappears in the space it left or in the nearest unoccupied space if that space is occupied`;

const staysAway = (draft: SpellDraft, only: string): boolean =>
  gives(draft, 'banished') &&
  draft.header.seconds === 60 &&
  adds(draft, 'hit', provided(ownPart('stays if it lasts', 'exiled'), only));

const PLANES: readonly WholeSentence[] = [
  [
    [
      `if ${IT} is native to the plane of existence youre on you banish ${IT} to a harmless demiplane`,
      `while there ${IT} (is incapacitated|has the incapacitated condition)`,
      `(${IT} remains there for the duration at which point|when the spell ends|if the spell ends before 1 minute has passed) ${REAPPEARS}`,
      `if ${IT} is native to a different plane of existence than the one youre on ${IT} is banished [a-z ]{0,40}returning to its home plane`,
    ].join('|'),
    (draft) => gives(draft, 'banished'),
  ],
  [`otherwise ${IT} doesnt return`, (draft) => staysAway(draft, 'if extraplanar')],
  [
    `if ${IT} is <${KINDS}> ${IT} doesnt return if the spell lasts for 1 minute`,
    (draft, kinds) => staysAway(draft, ifOfKind(kinds)),
  ],
  [
    `${IT} is instead transported to a random location on a plane .*`,
    (draft) => hasOwn(draft, 'stays if it lasts'),
  ],
  [
    `regardless of its [a-z ]{1,30}? <${KINDS}>( target)? (that|who) fails its (save|roll) is (forced back|returned) to its (plane of origin|home plane) if [a-z ]{1,20} already and (it )?cant (return to|go back on) [a-z ]{1,15} plane for # hours .*`,
    (draft, kinds, hours) =>
      draft.activity.test === 'save' &&
      adds(draft, 'hit', {
        ...conditionPart('exiled'),
        lasts: { kind: 'time', seconds: Number(hours) * HOUR },
        only: `${ifOfKind(kinds)} and if extraplanar`,
      }),
  ],
];

function hide(draft: SpellDraft): boolean {
  draft.aimAt({});
  return (
    adds(draft, 'effect', conditionPart('invisible')) && brings(draft, 'invisible', 'hidden from divination')
  );
}

const SLEEPS: readonly WholeSentence[] = [
  [
    `(for the duration ${IT} has the invisible condition|when you cast the spell and touch ${IT} it becomes invisible) and cant be targeted by divination spells .*`,
    (draft) => !draft.isPlayed && hide(draft),
  ],
  [
    `if ${IT} is a creature it (enters|falls into) a state of suspended animation( it has the unconscious condition doesnt age .*)?`,
    (draft) => brings(draft, 'invisible', 'unconscious'),
  ],
];

export const readBanishing = readerOf([...PLANES, ...SLEEPS]);
