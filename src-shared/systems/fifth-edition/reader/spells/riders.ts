/** Reads what changes a spell's attack or its damage: for some targets, in some weather, or by how its dice fall. */

import { ownPart } from '../../words/own-parts';
import { tiles } from '../sentences/aims';
import { damagePart } from '../sentences/damage';
import { DAMAGE_TYPE, DICE, IT, ITS, KIND, SCORE } from '../sentences/phrases';
import { conditionPart } from '../sentences/predicates';
import { allOf, provided } from '../sentences/provisos';
import { callFor } from '../sentences/saves';
import { Scanner } from '../sentences/scanner';
import { readEnding } from '../sentences/durations';
import type { SpellDraft } from './spell-draft';
import { adds, gives, hasOwn, readerOf, sets, type WholeSentence } from './whole-sentences';

const isAttack = ({ activity }: SpellDraft): boolean => activity.test === 'attack';
const isSave = ({ activity }: SpellDraft): boolean => activity.test === 'save';
const harms = (draft: SpellDraft): boolean => draft.partsOn('hit').some(({ kind }) => kind === 'damage');

const BY_TARGET: readonly WholeSentence[] = [
  [
    `you have advantage on the attack roll if ${IT} is wearing (armor made of metal|metal armor)`,
    (draft) =>
      isAttack(draft) && adds(draft, 'effect', provided(ownPart('attacks with advantage'), 'if ironclad')),
  ],
  [
    `if you hit an? <${KIND}>( target)? it has disadvantage on attack rolls against you <until the (start|end) of (your|its) next turn>`,
    (draft, kind, until) =>
      isAttack(draft) &&
      adds(draft, 'hit', {
        ...conditionPart('daunted'),
        ...readEnding(new Scanner(until)),
        only: `if ${kind}`,
      }),
  ],
  [
    `if you target an? <${KIND}>( creature)?( or a magical plant)? it makes the save with disadvantage and the spell deals maximum damage to it`,
    (draft, kind) =>
      isSave(draft) &&
      adds(
        draft,
        'effect',
        provided(ownPart('saves with disadvantage'), `if ${kind}`),
        provided(ownPart('takes the most'), `if ${kind}`),
      ),
  ],
  [
    'a creature made of inorganic materials?( such as [a-z ]{1,40})? (makes (its|the) save with( a)? disadvantage|has disadvantage on (the|this) save)',
    (draft) =>
      isSave(draft) && adds(draft, 'effect', provided(ownPart('saves with disadvantage'), 'if inorganic')),
  ],
];

/** The damage that has been read becomes the usual choice, and the greater one another. */
function addStormDamage(draft: SpellDraft, count: string, sides: string): boolean {
  const [first, ...others] = draft.partsOn('hit');
  const [usual, die] = first?.kind === 'damage' ? first.amount.formula.split('d') : [];
  if (!draft.mayBeStormy || first?.kind !== 'damage' || die !== sides) return false;
  const more = damagePart(`${Number(usual) + Number(count)}d${sides}`, first.type);
  draft.set('hit', [provided(first, 'if chosen calm'), provided(more, 'if chosen storm'), ...others]);
  return true;
}

const OF_DAMAGE: readonly WholeSentence[] = [
  [
    `(the|this) damage cant reduce ${ITS} hp below 1`,
    (draft) => harms(draft) && sets(draft, { sparesLife: true }),
  ],
  [
    `if ${IT} fails the save its hp maximum is reduced <for \\d+ [a-z]+> by an amount equal to the <${DAMAGE_TYPE}> damage it took`,
    (draft, time, type) =>
      isSave(draft) && adds(draft, 'hit', { ...ownPart('drain', type), ...readEnding(new Scanner(time)) }),
  ],
  [
    `any effect that removes a disease allows (a creatures|${ITS}) hp maximum to return to normal .*`,
    (draft) => hasOwn(draft, 'drain'),
  ],
  [
    'if (you are|youre) outdoors in (stormy conditions|a storm) when you cast the spell the spell gives you control over [a-z ]{1,20} storm instead of creating a new one',
    (draft) => (draft.mayBeStormy = harms(draft)),
  ],
  ['under such conditions the spells damage increases by #d#', addStormDamage],
  [
    'if you roll an? # on 1d# for the spell you can roll another d\\d+ and add it to the damage',
    (draft, face, sides) => face === sides && harms(draft) && sets(draft, { explodes: true }),
  ],
  [
    '(when you cast the spell )?the maximum number of these d\\d+s you can add to the spells damage equals your modifier',
    ({ settings }) => !!settings.explodes,
  ],
];

function addBurst(draft: SpellDraft, feet: string, against: string, dice: string, type: string): boolean {
  if (!draft.doesBurst || !callFor(draft, { against })) return false;
  return adds(draft, 'thenFailed', damagePart(dice, type)) && sets(draft, { bursts: tiles(feet) });
}

const GOING_ON: readonly WholeSentence[] = [
  ['hit or miss the [a-z]+ (explodes|bursts|shatters)', (draft) => (draft.doesBurst = isAttack(draft))],
  [
    `the target and each creature within # feet of it must succeed on an? <${SCORE}> save or take <${DICE}> <${DAMAGE_TYPE}> damage`,
    addBurst,
  ],
  [
    'if you roll the same number on two or more of the d\\d+s the [a-z]+ leaps to a different target of your choice within # feet of the target',
    (draft, feet) => isAttack(draft) && harms(draft) && sets(draft, { leaps: tiles(feet) }),
  ],
  [
    [
      'make an attack roll against the new target and make a new damage roll',
      'the [a-z]+ cant leap again unless you cast the spell with a level 2 or more spell slot',
      'the [a-z]+ can leap a maximum number of times equal to the level of the slot expended and a creature can be targeted only once by each casting of the spell',
    ].join('|'),
    ({ settings }) => !!settings.leaps,
  ],
];

const OF_THE_MIND: readonly WholeSentence[] = [
  [
    `${IT} must (have either no int score or|be either a beast or plant creature with) an int of # or less< or a natural plant that isnt a creature>?`,
    (draft, most, isOfKinds) => (
      draft.aimAt({ only: allOf(isOfKinds && 'if beast or plant', `if int at most ${most}`) }),
      true
    ),
  ],
  [
    `${IT} gains an? <${SCORE}> of #( and the ability to speak one language you know)?`,
    (draft, score, to) => adds(draft, draft.line, ownPart('scores become', score, to)),
  ],
  [
    `on a failure ${ITS} <${SCORE}> and <${SCORE}> scores become #`,
    (draft, first, second, to) =>
      isSave(draft) && adds(draft, 'hit', ownPart('scores become', `${first} or ${second}`, to)),
  ],
  [
    `${IT} cant cast spells activate magic items understand language or communicate in any intelligible way`,
    (draft) =>
      draft.line === 'hit' && adds(draft, 'hit', conditionPart('no spells'), conditionPart('no magic items')),
  ],
  [
    `on a failure you always know ${ITS} location for the duration( but only while the two of you are on the same plane of existence)?`,
    (draft) => isSave(draft) && adds(draft, 'hit', conditionPart('tracked')),
  ],
  [
    `while you have this knowledge ${IT} cant become hidden from you and if it has the invisible condition it gains no benefit from that condition against you`,
    (draft) => gives(draft, 'tracked'),
  ],
];

export const readRider = readerOf([...BY_TARGET, ...OF_DAMAGE, ...GOING_ON, ...OF_THE_MIND]);
