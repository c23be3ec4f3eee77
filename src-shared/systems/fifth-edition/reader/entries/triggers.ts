/** Reads what sets off a reaction or a trait, from the words that its sentence starts with. */

import type { Part, Timing, Trigger } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { tiles } from '../sentences/aims';
import type { SentenceReader } from '../sentences/draft';
import { modifierPart } from '../sentences/modifiers';
import { AMOUNT, SEEN, YOU } from '../sentences/phrases';
import { readSentence, SENTENCE_READERS } from '../sentences/prose';
import { Scanner, whole, type Rule } from '../sentences/scanner';

interface Occasion {
  on: Trigger;
  range?: number;
  /** Someone else is involved, whom "the attacker" or "the creature" then means. */
  hasOther?: boolean;
}

const WHEN = '(trigger|when|whenever|if|after|each time)';
const FOE = `(an?|another) (hostile )?(creature|enemy|attacker)( ${SEEN})?( within # feet( of ${YOU})?)?( ${SEEN})?`;
const AN_ATTACK = `an attack( roll)?( (from|by) an? (attacker|creature) ${SEEN})?`;
const IN_MELEE = 'a melee (weapon )?attack( roll)?';

const byFoe =
  (on: Trigger) =>
  (feet?: string): Occasion => ({ on, hasOther: true, ...(feet && { range: tiles(feet) }) });

const OCCASIONS: readonly Rule<Occasion>[] = [
  [`${WHEN} ${FOE} hits ${YOU} with ${IN_MELEE}`, byFoe('struck')],
  [`${WHEN} (${YOU} is )?hit (by|with) ${IN_MELEE}( while holding a (melee )?weapon)?`, byFoe('struck')],
  [`${WHEN} ${FOE} hits ${YOU} with an attack( roll)?`, byFoe('is-hit')],
  [`${WHEN} (${YOU} is )?hit (by|with) ${AN_ATTACK}`, byFoe('is-hit')],
  [`${WHEN} ${FOE} misses ${YOU}( with an attack( roll)?)?(?! with)`, byFoe('is-missed')],
  [`${WHEN} ${FOE} (attacks|makes an attack( roll)? against) ${YOU}(?! with)`, byFoe('attacked')],
  [`${WHEN} (${YOU} is )?attacked by ${FOE}`, byFoe('attacked')],
  [`${WHEN} ${FOE} (deals damage to|damages) ${YOU}(?! with)`, byFoe('damaged')],
  [`${WHEN} ${FOE} starts its turn within # feet of ${YOU}(?! and)`, (_, feet) => byFoe('starts-near')(feet)],
  [`${WHEN} ${YOU} (takes|is dealt) damage(?! from| while| that| and)`, () => ({ on: 'damaged' })],
  [`${WHEN} ${YOU} (is first|becomes) bloodied`, () => ({ on: 'bloodied' })],
  [
    `${WHEN} ${YOU} (dies|is killed|is destroyed|(is reduced|drops) to 0 hp)(?= you| it| each| all| its|$)`,
    () => ({ on: 'drops' }),
  ],
  ['you explodes when it dies', () => ({ on: 'drops' })],
  [
    'at the <start|end> of (each of (its|your) turns|(its|your) turn)',
    (edge) => ({ on: edge === 'start' ? 'turn-starts' : 'turn-ends' }),
  ],
];

export const startsWithOccasion = (plain: string): boolean => !!new Scanner(plain).first(OCCASIONS);

const PARRY =
  '(response )?(you|it) (adds \\+?# to its ac|gains a \\+# bonus to (its )?ac) against (one (melee |ranged )?(weapon )?attack that would hit it|(that|the( triggering)?) attack( possibly causing it to miss)?)';
const HOW_TO_PARRY = whole(
  '(to do so )?(you|it) must (be able to )?see the attacker( and (must )?be wielding a [a-z ]{1,30})?',
);

/** What a reaction does to a hit before that lands. */
export const readDefence: SentenceReader = (scanner, draft) => {
  const { cost, trigger } = draft.activity;
  if (cost !== 'reaction') return undefined;
  if (trigger?.timing === 'action' && HOW_TO_PARRY.test(scanner.text)) return 'whole';
  const isOfHit = trigger?.on === 'struck' || trigger?.on === 'is-hit';
  if (!isOfHit && !/(?:would hit|that hits) it$/.test(scanner.text)) return undefined;
  const part = scanner.first<Part>([
    [
      `${PARRY}$`,
      (one, other) => ({
        ...modifierPart('ac', { amount: Number(one || other) }),
        endsOn: 'attacked' as const,
      }),
    ],
    [
      '(response )?(you|it) (can )?halves? the (attacks )?damage( (that )?(it takes )?(from|of) ((that|the) attack|an attack that hits it)| against it)?$',
      () => ownPart('halves the hit'),
    ],
    [
      `(response )?(you|it) (can )?reduces? the (attacks )?damage( it takes)?( from the attack)? by <${AMOUNT}>$`,
      (dice) => ownPart('reduces the hit', dice),
    ],
  ]);
  if (!part) return undefined;
  const isMelee = trigger?.on === 'struck' || scanner.text.includes('melee');
  draft.activity = {
    ...draft.activity,
    target: 'self',
    trigger: { on: isMelee ? 'struck' : 'is-hit', timing: 'action' },
  };
  draft.add('effect', part);
  return 'whole';
};

/** Reads the occasion, and hands the rest of the sentence to `readers`. */
export const occasionReader =
  (timing: Timing, readers: readonly SentenceReader[]): SentenceReader =>
  (scanner, draft, { printed }) => {
    const isResponse = !!draft.activity.trigger && scanner.take('response');
    const occasion = draft.isPlayed || draft.activity.trigger ? undefined : scanner.first(OCCASIONS);
    if (!occasion && !isResponse) return undefined;
    if (occasion) {
      const { on, range, hasOther } = occasion;
      draft.activity = { ...draft.activity, trigger: { on, timing } };
      if (hasOther) draft.aimAt(range ? { range } : {});
    }
    scanner.take('(you|it) explodes( in a [a-z ]{1,30}?)? and(?= each)');
    if (scanner.isDone) return 'whole';
    return readSentence(draft, { printed, plain: scanner.rest }, [...readers, ...SENTENCE_READERS]) ?? 'part';
  };
