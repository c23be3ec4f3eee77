/** Reads the sentences of a trait that is always at work. */

import type { Part } from '../../../../model/activity';
import { ownPart, valuesOf, type OwnPartName } from '../../words/own-parts';
import { modifierPart, readModifiers } from '../sentences/modifiers';
import { AMOUNT, DAMAGE_TYPE, DICE, several, wordsIn } from '../sentences/phrases';
import type { Draft, SentenceReader } from '../sentences/draft';
import type { Rule } from '../sentences/scanner';

const YOU = '((you|it) )?';
const IT = '(you|it)';
const UP = '(isnt incapacitated|doesnt have the incapacitated condition)';
const ALLY_NEAR = `within 5 feet of (an ally of ${IT}|one of (your|its) allies) (that|who) ${UP}`;
const ONCE = '(once (per|a|each) turn )?';

const trait =
  (name: OwnPartName) =>
  (...values: string[]): Part[] => [ownPart(name, ...values)];

const TRAITS: readonly Rule<Part[]>[] = [
  [
    `${YOU}has advantage on (an )?attack( rolls?|s) against a (creature|target) if (at least one of (your|its) allies|an ally) is within 5 feet of (the creature|the target|it) and (the ally |that ally )?(${UP}|not incapacitated)`,
    trait('pack tactics'),
  ],
  [
    `${YOU}has advantage on attack rolls against (a |any )?(creature|target)s? (that is |that are )?${ALLY_NEAR}`,
    trait('pack tactics'),
  ],
  [
    `${YOU}has advantage on melee attack rolls against (any creature|creatures) that (doesnt|dont) have all (of )?(its|their) hp`,
    trait('blood frenzy'),
  ],
  [
    `(in the first round of (a )?combat )?${YOU}has advantage on attack rolls against any creature (it (has )?surprised|that is surprised)`,
    trait('ambusher'),
  ],
  [
    `${YOU}has advantage on attack rolls against any creature that doesnt have all (of )?its hp`,
    trait('scents blood'),
  ],
  [
    `${YOU}has advantage on attack rolls against (any|a) creature (grappled by it|it is grappling)`,
    trait('grappler'),
  ],
  [
    `during its first turn ${YOU}has advantage on attack rolls against any creature that hasnt taken a turn`,
    trait('assassinate'),
  ],
  [
    `at the start of (its|your) turn ${YOU}can (choose to )?(gain|have) advantage on all melee (weapon )?attack rolls (it makes )?during that turn but (attack rolls|attacks) against it have advantage until the start of its next turn`,
    trait('reckless'),
  ],
  [
    `(if|when) ${IT} fails a save ${IT} can choose to succeed( instead)?|choose to succeed failed save`,
    trait('legendary resistance'),
  ],
  [
    `(if|when) ${IT} is subjected to an effect that allows it to make a dex save to take half damage ${IT} (instead )?takes no damage if it succeeds( on the save)? and half damage if it fails`,
    trait('evasion'),
  ],
  [
    `${YOU}regains # hp at the start of (its turn|each of its turns)( if it has at least 1 hp)?`,
    (hp) => [ownPart('regeneration', hp, 'nothing')],
  ],
  [
    `${YOU}(dies|is destroyed) only if it starts its turn with 0 hp and doesnt regenerate`,
    trait('regenerates from 0'),
  ],
  [
    `if damage reduces ${IT} to 0 hp it (must make|makes) a con save (with a dc of|dc) 5( plus |\\+| \\+)the damage taken unless the damage is radiant or from a critical hit`,
    trait('undead fortitude'),
  ],
  [
    `if ${IT} takes # damage or less that would reduce it to 0 hp it is reduced to 1 hp instead`,
    trait('relentless'),
  ],
  [
    `(whenever|when|if) ${IT} is subjected to <${DAMAGE_TYPE}> damage it (takes no damage and )?(instead )?regains (a number of )?hp equal to the ${DAMAGE_TYPE} damage( dealt)?`,
    trait('absorbs'),
  ],
  ['((your|its) )?weapon attacks are magical', trait('magic weapons')],
  [
    '(your|its) weapon attacks are magical and .* included (in the attacks?|below)',
    () => [ownPart('magic weapons'), ownPart('included')],
  ],
  ['.* (already )?included (in (the|its|your) (attacks?|ac|damage)( below)?|below|above)', trait('included')],
  [
    `${ONCE}${YOU}(deals|can deal) an extra <${DICE}> damage when it hits a (target|creature) with a weapon attack and has advantage on the attack roll or when the target is ${ALLY_NEAR} and ${IT} doesnt have disadvantage on the attack roll`,
    trait('sneak attack'),
  ],
  [
    `${ONCE}${YOU}can deal an extra <${DICE}> damage to a creature it hits with a weapon attack if that creature is ${ALLY_NEAR}`,
    trait('martial advantage'),
  ],
  [
    `if ${IT} surprises a creature and hits it with an attack during the first round of combat the target takes an extra <${AMOUNT}> damage( from the attack)?`,
    trait('surprise attack'),
  ],
  [
    `${YOU}doesnt provoke (an )?opportunity attacks? when it flies out of (an enemys|a creatures) reach`,
    trait('flyby'),
  ],
  [
    `${YOU}can take (up to )?<two|three> reactions (per|each|a) round`,
    (count) => [ownPart('reactions a round', count === 'two' ? 2 : 3)],
  ],
  ['advantage spell/magic effect saves', () => [modifierPart('saves against magic', { edge: 'advantage' })]],
];

const WHOLE_TRAITS = TRAITS.map(([phrase, meaning]): Rule<Part[]> => [`(${phrase})$`, meaning]);

/** The second sentence of a trait whose first has said it all. */
const RESTATED: readonly (readonly [OwnPartName, string])[] = [
  ['undead fortitude', `on a success ${IT} drops to 1 hp instead$`],
  ['assassinate', `any hit ${IT} scores against a surprised creature is a critical hit$`],
];

const has = (draft: Draft, name: OwnPartName): boolean =>
  draft.partsOn('effect').some((part) => valuesOf(part, name));

const readTrait: SentenceReader = (scanner, draft) => {
  if (RESTATED.some(([name, phrase]) => has(draft, name) && scanner.sees(phrase))) return 'whole';
  const parts = scanner.first(WHOLE_TRAITS);
  if (parts) draft.add('effect', ...parts);
  return parts && 'whole';
};

const readWhatStopsRegeneration: SentenceReader = (scanner, draft) => {
  const [types, more] =
    scanner.take(
      `if ${IT} takes <${several(`${DAMAGE_TYPE}( damage)?`, 'or')}>< or .*>? this trait doesnt function (at the start of|on) (your|its) next turn$`,
    ) ?? [];
  if (!types || !has(draft, 'regeneration')) return undefined;
  const stopped = (part: Part): Part => {
    const [hp] = valuesOf(part, 'regeneration') ?? [];
    return hp ? ownPart('regeneration', hp, wordsIn(types, DAMAGE_TYPE).join(' or ')) : part;
  };
  draft.set('effect', draft.partsOn('effect').map(stopped));
  return more ? 'part' : 'whole';
};

const BY_SENSE = `(that|which) rel(y|ies) on ${several('(sight|hearing|smell)')}`;

/** Advantage or disadvantage, always or in some state. */
const readStandingModifiers: SentenceReader = (scanner, draft) => {
  const [state] = scanner.take(`(while|when) (${IT} is )?<in (direct )?sunlight|bloodied>`) ?? [];
  scanner.take(IT);
  const parts = readModifiers(scanner);
  // No check says which sense it is made with, so the DM is shown the sentence.
  const bySense = scanner.take(BY_SENSE);
  const isLimited = !!bySense && !state;
  if (
    !parts ||
    parts.some(({ endsOn }) => endsOn) ||
    !(scanner.isDone || scanner.sees('and (magic|it|you|is|cant)'))
  )
    return undefined;
  const during = state && { while: state.replace('direct ', '') };
  draft.add(
    'effect',
    ...parts.map((part) =>
      part.kind === 'modifier' ? { ...part, modifier: { ...part.modifier, ...during } } : part,
    ),
  );
  return scanner.isDone && !isLimited ? 'whole' : 'part';
};

export const PASSIVE_READERS: readonly SentenceReader[] = [
  readTrait,
  readWhatStopsRegeneration,
  readStandingModifiers,
];
