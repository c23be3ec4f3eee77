/** Finds the sentences of a spell that change nothing in a fight, and the targets and the area that they name. */

import type { Shape } from '../../../../grid/areas';
import { ANY_NUMBER } from '../../words/settings';
import { joinedAims, readAim, readArea, tiles, type Aim } from '../sentences/aims';
import { isDescription } from '../sentences/description';
import { COUNT, countOf, IT } from '../sentences/phrases';
import { anywhere, Scanner, whole, type Rule } from '../sentences/scanner';
import { LIGHT } from './spell-clauses';
import type { SpellDraft, SpellReader } from './spell-draft';
import { isBesideTheFight } from './topics';

const everywhere = (phrases: readonly string[]): RegExp => new RegExp(anywhere(phrases.join('|')), 'g');

/** Words that look like a rule and are none. */
const HARMLESS = everywhere([
  LIGHT,
  '(bright|dim) light fills the [a-z]+',
  '(lasts?|remains?( there)?|lingers in the air|hovers) for the duration( or until you cast the spell again)?',
  '(or )?until (a )?(strong )?wind [a-z0-9 ]{0,70}disperses (it|the [a-z]+)( ending the spell)?',
  'for the duration',
  '(when|as) you cast the spell',
  '(if )?(the|your) spell( lets you| affects it)?',
  'mean it no harm',
  '(looks like|resembles|takes the (form|shape) of) an? ([a-z]+ )?[a-z]+( of your choice)?',
  'no sound can be created within or pass through',
  '(while there )?the [a-z]+ emits no heat and ignites nothing',
  'make the spells effect resemble',
  '(place|lay) a curse',
  'attempt to turn',
  '(to|into) (die|stone)',
  'to all who can see you',
  'virulent disease',
  'until the [a-z]+ clings to the target',
  'in the process of casting a spell',
  '(that has died within the last minute|who isnt wearing armor)',
  'and isnt dead',
  'calls on the creatures',
  'you can see',
  'as you (hit|strike)( the target)?',
  '(is )?lightly obscure(d| their area)',
  '(can|attempt to|try to) (compel|overwhelm|siphon|charm|beguile|blind or deafen)',
  'you (throw|cast(?! the))',
  '(flies|fly|leaps?|jumps?) (?=from |toward |forth |out )[a-z]+',
  'your (eyes|body) becomes?',
  'visible only to (them|that creature)',
  'an invisible barrier',
  '[1-5] feet diameter',
  'if you are (good( or neutral)?|evil)',
  'as you choose',
  'audible (out to|within) \\d+ feet',
]);

const UNATTENDED = anywhere(
  '(flammable|unsecured|unattended|nonmagical|non magical) (objects?|items?)|objects? in (a|the)|plant life',
);
export const SOMEONE = anywhere('creatures?|attacker|targets?|anyone|enem(y|ies)|all(y|ies)');
const ENDING_EARLY = 'you (dismiss (it|the spell) as an action|cast it again( before its duration ends)?)';

/** Whole sentences that speak of things which a fight does not keep: objects, bodies, feelings, and what comes days later. */
const ASIDES = whole(
  [
    // Objects and plants as targets.
    '(a|the) target can be a creature( an? (nonmagical )?object or a creation of .*| and can be targeted by only one of the [a-z]+s)?',
    '(alternatively|if you) target a nonmagical plant that isnt a creature .*',
    'it doesnt make a save it simply withers and dies',
    'if (the|such a) target is (a )?huge or larger( object .*| the spell disintegrates .* portion of it)',
    'a magic item is unaffected by the spell',
    'anything the target is wearing or carrying is invisible .*',
    'for the duration objects and affected creatures shed dim light in a \\d+ feet radius',
    // The dead, and what takes days.
    'a (creature killed by the spell becomes a [a-z]+ statue|disintegrated creature and everything) .*',
    `${IT} can be (restored to life|revived) only by .*`,
    'the targets severed .* after \\d+ minutes|if you have the severed part .*',
    'at the end of every \\d+ days .*',
    'the (spell|effect) can be ended by (the )?greater restoration .*',
    // How the charmed feel.
    'the charmed (creature|target) (regards you as a friendly acquaintance|is friendly to you)',
    `when the spell ends ${IT} knows it was charmed by you`,
    // The end of the spell's own trappings, which the DM can bring about at any time.
    `the spell ends( early)? if ${ENDING_EARLY}( or if ${ENDING_EARLY})?`,
    'when the spell ends the [a-z ]{1,20} (wilt away|vanish(es)?|disappears?)|(it|they) disappears? when the spell ends',
    'if you let go of the [a-z]+ it disappears but you can .* again as a bonus action|the [a-z]+ disappears if you let go of it but .*',
    'a (moderate|strong) wind .* disperses (it|the [a-z]+) after \\d+ rounds?',
    'you can (end|dismiss) the spell (early )?(by )?using an action to (dismiss it|make it disappear)',
    'the [a-z]+ can take whatever form you choose',
    '(this|the) light is sunlight',
    'the spell dispels (any )?darkness in its area .*',
    'otherwise the spell has no effect',
    'you can attack with the [a-z]+ although doing so ends the spell',
    `the spell ends( early)? if the target dons armor( or if ${ENDING_EARLY})?`,
    'creatures are affected even if they hold their breath .*',
  ].join('|'),
);

const SHAPES: readonly Rule<Shape>[] = [
  [
    'an? (\\d+ feet (tall|high) )?(cylinder|sphere) with a # feet radius|to a distance of # feet',
    (radius, around) =>
      around ? { kind: 'radius', size: tiles(around) } : { kind: 'circle', size: tiles(radius) },
  ],
  [
    'an? (cylinder|sphere) (\\d+ feet (tall|high) and )?# feet in diameter|an? # feet diameter (cylinder|sphere|circle)',
    (first, second) => {
      const across = Number(first || second);
      return across >= 10 ? { kind: 'circle', size: tiles(String(across / 2)) } : undefined;
    },
  ],
  [
    'a line of [a-z ]{1,20} # feet long and # feet wide',
    (length, width) => ({ kind: 'line', length: tiles(length), width: tiles(width) }),
  ],
];

const MISSILE = '(rays|darts|beams|bolts|missiles|shards|spears|arrows)';

interface Named {
  aim?: Aim;
  shape?: Shape;
  /** Other words stand between the shape and its article. */
  isBare?: boolean;
  missiles?: number;
  /** The words that are left. */
  others: string;
}

/** A kind such as "a giant" names a target only where it is chosen or touched, or is within range. */
function readNamedTarget(scanner: Scanner): Aim | undefined {
  const isChosen = scanner.take('choose|touch|target(?= an? | one )|convince');
  const isAny = scanner.take('any number of creatures( within range)?');
  const { at } = scanner;
  const aim = isAny ? readAim(new Scanner('each creature of your choice')) : readAim(scanner);
  const words = scanner.text.slice(at, scanner.at);
  scanner.take('(that )?you (try to )?touch');
  return isChosen || /creature|target|within/.test(words) || isAny ? aim : undefined;
}

function namedIn(plain: string): Named {
  const scanner = new Scanner(plain.replace(HARMLESS, '').trim());
  const named: Omit<Named, 'others'> = {};
  const others: string[] = [];
  while (!scanner.isDone) {
    const isBare = !scanner.sees('an?|to');
    const shape = scanner.first(SHAPES) ?? readArea(scanner);
    const aim = shape ? undefined : scanner.attempt(() => readNamedTarget(scanner));
    const [count] = (!shape && !aim && scanner.take(`(?!an? )<${COUNT}> ([a-z]+ )?${MISSILE}`)) || [];
    if (shape) Object.assign(named, !named.shape && { shape, isBare });
    else if (aim) named.aim = named.aim ? joinedAims(aim, named.aim) : aim;
    else if (count) named.missiles = countOf(count);
    else others.push(...(scanner.take('<[^ ]+>') ?? [scanner.rest]));
  }
  return { ...named, others: others.join(' ') };
}

/** Beside the shared words of rule, these put off what follows, or make it hang on something. */
export const PUTS_OFF = anywhere(
  'later|should|after|afterwards?|next|at (dawn|dusk|midnight)|eventually|upon (entering|touching|being)',
);

const onlyDescribes = (words: string): boolean => isDescription(words) && !PUTS_OFF.test(words);

export const isHarmless = (plain: string): boolean => onlyDescribes(plain.replace(HARMLESS, ''));

/** Takes the targets and the area from words that come before the spell's rules, and says whether that was all they held. */
export function takeOpening(draft: SpellDraft, plain: string): boolean {
  const { aim, shape, missiles, isBare, others } = namedIn(plain);
  const isWhole = onlyDescribes(others);
  // In a sentence that is not understood, a size may be that of anything.
  if (isWhole || !isBare) draft.shape ??= aim?.area ?? shape;
  if (!isWhole) {
    // It is better to let the DM name too many than to refuse those that the text allows.
    if (/\bcreatures\b/.test(plain)) draft.aim.targets ??= aim?.targets ?? ANY_NUMBER;
    return false;
  }
  draft.missiles ??= missiles;
  if (aim) draft.aimAt(aim);
  if (aim?.area) draft.isInArea = true;
  return true;
}

export const readAside: SpellReader = ({ text }, draft) => {
  if (isBesideTheFight(text)) return 'whole';
  const isOfObjects = UNATTENDED.test(text) && !SOMEONE.test(text);
  if (isOfObjects && !draft.isPlayed) takeOpening(draft, text);
  return isOfObjects || ASIDES.test(text) ? 'whole' : undefined;
};

/** Once the rules have begun, whatever is said of a creature or of the caster may be one more. */
export const readDescription: SpellReader = ({ text }, draft) => {
  const isWhole = draft.isPlayed
    ? isHarmless(text) &&
      !SOMEONE.test(text.replace(HARMLESS, '')) &&
      !/^(?:you|it)\b(?! (?:ignites|sheds|lasts))/.test(text)
    : takeOpening(draft, text);
  return isWhole ? 'whole' : undefined;
};
