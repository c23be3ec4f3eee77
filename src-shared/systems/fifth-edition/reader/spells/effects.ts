/** Reads the things that a spell does with no roll, in the sentences that the shared readers do not know. */

import type { Part } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { damagePart } from '../sentences/damage';
import { readMore } from '../sentences/follow-ups';
import { modifierPart } from '../sentences/modifiers';
import { CONDITION, DAMAGE_TYPE, DICE, IT, KIND, several, wordsIn } from '../sentences/phrases';
import { kindsIn } from '../sentences/provisos';
import { conditionPart } from '../sentences/predicates';
import { Scanner, type Rule } from '../sentences/scanner';
import { takeOpening } from './describing';
import { takeWho } from './saves';
import { oneOf } from './spell-clauses';
import type { SpellDraft, SpellReader } from './spell-draft';

const CONDITIONS = several(CONDITION);
const clear = (name: string): Part => ({ kind: 'clear', name });
const clearAll = (list: string): Part[] => wordsIn(list, CONDITION).map(clear);
const rollsWith = (dice: string): Part[] => ['attacks', 'saves'].map((what) => modifierPart(what, { dice }));
const EVERY_ROLL = 'makes an attack roll or a save for the duration the target';
const THE_ROLL = 'the attack roll or save';

/** Each is a whole sentence about the target, or about those who failed the save. */
const SENTENCES: readonly Rule<Part[]>[] = [
  [
    `whenever a target ${EVERY_ROLL} (can roll <${DICE}> and add the number rolled|adds <${DICE}>) to ${THE_ROLL}`,
    (dice, same) => rollsWith(dice || same),
  ],
  [
    `whenever a target that fails this save ${EVERY_ROLL} must (roll <${DICE}> and subtract the number rolled|subtract <${DICE}>) from ${THE_ROLL}`,
    (dice, same) => rollsWith(`-${dice || same}`),
  ],
  [
    `once for the duration the target can roll <${DICE}> and add the number rolled to one (ability )?<check|save> of its choice`,
    (dice, roll) => [{ ...modifierPart(`${roll}s`, { dice }), endsOn: 'roll' }],
  ],
  [`the spell ends the <${CONDITIONS}> conditions? on the target`, clearAll],
  [`if ${IT} has the <${CONDITIONS}> condition the condition ends`, clearAll],
  [`you touch a creature and end the <${CONDITIONS}> conditions? on it`, clearAll],
  [
    `you touch a creature and end one condition on it <${CONDITIONS}>`,
    (list) => oneOf(wordsIn(list, CONDITION), clear),
  ],
  [
    `you touch a creature and can end either one disease or one condition afflicting it the condition can be <${CONDITIONS}>`,
    (list) => oneOf([...wordsIn(list, CONDITION), 'diseased'], clear),
  ],
  ['if it is poisoned you neutralize the poison', () => [clear('poisoned')]],
  [
    'the spell ends blindness deafness and any diseases affecting the target',
    () => ['blinded', 'deafened', 'diseased'].map(clear),
  ],
  [
    `the next time you hit a creature with a weapon attack for the duration [a-z ]{0,90}deals an extra <${DICE}> <${DAMAGE_TYPE}> damage( to the target)?< which becomes visible if it is invisible and [a-z0-9 ]{0,60}cant become invisible for the duration>?`,
    (dice, type, reveals) => [
      { ...ownPart('empowered', dice, type), self: true, endsOn: 'roll' },
      ...(reveals ? [{ ...ownPart('brands'), self: true }] : []),
    ],
  ],
  [
    'regardless of [a-z ]{1,50} it cant make more than one melee or ranged attack during its turn',
    () => [conditionPart('one attack')],
  ],
  [
    'for the duration objects and affected creatures shed dim light in a \\d+ feet radius and cant benefit from the invisible condition',
    () => [conditionPart('revealed')],
  ],
  [
    `for the duration the targets speed is doubled it gains a \\+# bonus to ac it has advantage on dex saves and it gains an additional action on each of its turns`,
    (by) => [
      conditionPart('hasted'),
      modifierPart('ac', { amount: Number(by) }),
      modifierPart('dex saves', { edge: 'advantage' }),
    ],
  ],
  [
    'if the creature is casting a spell of 3rd level or lower its spell fails and has no effect|on a failure the spell dissipates with no effect and the action .* is wasted',
    () => [ownPart('counters the spell')],
  ],
  ['any (ongoing )?spell of (3rd level|level 3) or lower on the target ends', () => [ownPart('dispels')]],
];

export const readKnownEffect: SpellReader = (scanner, draft) => {
  const parts = draft.isUnsure ? undefined : scanner.first(SENTENCES);
  if (!parts || !(scanner.isDone || scanner.sees('which|and'))) return undefined;
  draft.add(draft.line, ...parts);
  return scanner.isDone ? 'whole' : 'part';
};

const BY_LEVEL =
  '(if it is casting a|for each( ongoing)?) spell of (4th level|level 4) or higher .* spellcasting ability.*|the dc equals 10 plus the spells level';
const FROM_A_SLOT =
  '.* (spells level is equal to or less than|less than or equal to) the level of the spell slot .*';

/** The sentences that spell out what the engine does anyway with a part, by that part's name. */
const RESTATEMENTS: Readonly<Record<string, string>> = {
  'counters the spell': `${BY_LEVEL}|${FROM_A_SLOT}|on a success the creatures spell fails and has no effect|if that spell was cast with a spell slot the slot isnt expended|from a higher slot it stops any spell of that level or lower`,
  dispels: `${BY_LEVEL}|${FROM_A_SLOT}|on a successful check the spell ends`,
  hasted:
    'that action can be used (only to take|to take only) the attack one (weapon )?attack only dash disengage hide or (use an object|utilize) action',
  drain: 'the spell cant reduce (a targets|its) hp maximum below 1',
  revives: 'the spell cant (return to life|revive) a creature that has died of old age .*',
  modifier: 'it can roll the die before or after making the (ability check|save)|the spell ends',
};

export const readRestated: SpellReader = (scanner, draft) =>
  draft.parts.some((part) => {
    const phrase = RESTATEMENTS['name' in part ? part.name : part.kind];
    return phrase && scanner.sees(`(${phrase})$`);
  })
    ? 'whole'
    : undefined;

/** What follows from the damage that has just been read. */
export const readAfterDamage: SpellReader = (scanner, draft) => {
  const [first] = draft.partsOn(draft.line);
  if (first?.kind !== 'damage') return undefined;
  const [dice, kinds = ''] =
    scanner.take(`the damage increases by <${DICE}> if the target is <${several(`an? ${KIND}`, 'or')}>$`) ??
    [];
  if (dice)
    draft.add(draft.line, {
      ...damagePart(dice, first.type),
      only: `if ${kindsIn(kinds)}`,
    });
  // The Effect line is played once the damage has been dealt.
  else if (
    scanner.take(
      `if this damage reduces ${IT} to 0 hp it (and [a-z ]{1,60} are|is) disintegrated( into [a-z ]+)?$`,
    )
  )
    draft.add('effect', { ...ownPart('dies'), only: 'if at most 0 hp' });
  else return undefined;
  return 'whole';
};

const VERB = / (?=(?:each )?(?:regains?|has|have|becomes|gains?|takes|is immune|granting) )/;
const RESTORING = /^(.+?) (?:causing it to regain|restoring) (\d.* hp)$/;
const LEAD =
  /^(?:as you (?!hit)[a-z ]{1,40}? (?=up to)|(?:bolstering|briefly surrounded) [a-z ]{1,60} (?=you ))/;

function readOn(draft: SpellDraft, plain: string): ReturnType<SpellReader> {
  return readMore(new Scanner(plain), draft, { printed: '', plain });
}

/** A first effect, which names its own target: "A creature you touch regains 1d8 hit points". */
export const readFirstEffect: SpellReader = ({ text }, draft) => {
  if (draft.isPlayed || draft.isUnsure) return undefined;
  const plain = text.replace(LEAD, '').replace(RESTORING, '$1 regains $2');
  if (/^as you hit the target it /.test(plain))
    return readOn(draft, plain.replace('as you hit the target ', ''));
  if (/^you (?:gain|teleport|become invisible)/.test(plain)) return readOn(draft, plain);
  const at = plain.search(VERB);
  if (at < 0) return undefined;
  const who = plain.slice(0, at).replace(/^for the duration /, '');
  const { aim, shape, isInArea, hasTarget } = draft;
  const isNamed =
    takeWho(draft, who) ||
    (/creature|target/.test(who) &&
      !/\b(?:that|who)$|^(?:each|any|every) /.test(who) &&
      takeOpening(draft, who));
  const understood = isNamed ? readOn(draft, plain.slice(at + 1)) : undefined;
  if (!understood) Object.assign(draft, { aim, shape, isInArea, hasTarget });
  return understood;
};
