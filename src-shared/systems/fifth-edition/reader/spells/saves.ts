/** Reads the sentences that call for a spell's save, as it is cast or in its zone, and those that say how it is made. */

import type { Shape } from '../../../../grid/areas';
import type { ZoneMoment } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { ANY_NUMBER } from '../../words/settings';
import { readAim, tiles } from '../sentences/aims';
import type { Understood } from '../sentences/draft';
import { CONDITION, IT, KIND, SCORE, several } from '../sentences/phrases';
import { kindsIn } from '../sentences/provisos';
import { readCallForSave, readOutcome } from '../sentences/saves';
import { anywhere, Scanner, whole, type Rule } from '../sentences/scanner';
import { takeOpening } from './describing';
import { BY_HIT_POINTS, BY_OPTION } from './options';
import type { SpellDraft, SpellReader } from './spell-draft';
import { readerOf } from './whole-sentences';

const SAVES = anywhere(`(must |to )?(each )?(makes?|succeed on) an? ${SCORE} save`);
const SAVES_AGAIN = anywhere(`(must )?(makes?|succeed on) (that|this|the same|an? ${SCORE}) save`);
const THE_TARGET = whole(
  `(otherwise |as you hit the target [a-z ]+ and )?(${IT}|the ${KIND})( targeted by the spell)?`,
);
const CONDITIONAL = anywhere(
  'if|when|whenever|unless|once|while|each time|at the (start|end)|that|who|can|may',
);

const PLACE = '(it|there|them|(the|its|that|a space in the) ([a-z]+s |affected )?[a-z]+)';
const NEAR = '(a space )?within \\d+ feet of the [a-z]+';

const MOMENTS: readonly Rule<ZoneMoment[]>[] = [
  [
    `(enters|moves to) (${NEAR}|${PLACE})( (for the first time )?on (a|its) turn| during its turn)?`,
    () => ['enter'],
  ],
  [
    `the ([a-z]+s )?[a-z]+ (moves into its space|moves within \\d+ feet of a creature|enters (a creatures space|the space of a creature))`,
    () => ['enter'],
  ],
  [`<start|end>s its turn (${NEAR}|(in |inside )?${PLACE})`, (edge) => [edge as ZoneMoment]],
  [`is completely within ${PLACE} at the start of its turn`, () => ['start']],
  ['moves into or within the area', () => ['step']],
  [
    '(a|any|each|the|that) (creature|enemy)( hostile to you)?|when|whenever|if|that|the first time|on a turn|it|and|or|you can force',
    () => [],
  ],
];

interface Occasion {
  moments: ZoneMoment[];
  shape: Shape | undefined;
  isForFoes: boolean;
}

/** Reads words that say only when a zone acts, such as "when a creature enters the area or starts its turn there". */
export function occasionIn(words: string): Occasion | undefined {
  const scanner = new Scanner(words);
  const moments = scanner.list(() => scanner.first(MOMENTS), 'and')?.flat() ?? [];
  if (!scanner.isDone || moments.length === 0) return undefined;
  const [, feet] = /within (\d+) feet/.exec(words) ?? [];
  return {
    moments,
    shape: feet ? { kind: 'circle', size: tiles(feet) } : undefined,
    isForFoes: /enemy|hostile|you can force/.test(words),
  };
}

export function addOccasion(draft: SpellDraft, { moments, shape, isForFoes }: Occasion): void {
  draft.moments.push(...moments);
  draft.shape = shape ?? draft.shape;
  draft.isInArea = true;
  draft.aimAt({ targets: ANY_NUMBER, ...(isForFoes && { catches: 'foes' }) });
}

/** Takes whom the words before a verb name, and says whether they held nothing else. */
export function takeWho(draft: SpellDraft, words: string): boolean {
  if (THE_TARGET.test(words)) return (draft.aimAt({}), true);
  const scanner = new Scanner(words.replace(/^when (?:the [a-z]+ appears|you cast the spell) /, ''));
  const aim = readAim(scanner);
  const mustSee = scanner.take('(who|that) (can see|sees) the [a-z]+');
  scanner.take('(that )?you touch');
  if (!aim || !scanner.isDone) return false;
  draft.aimAt({ ...aim, ...(mustSee && { only: 'unless blinded' }) });
  if (words.includes(' other than you')) draft.aimAt({ only: 'unless yourself' });
  // An area that was described earlier may be one for show, such as the cloud from which a bolt falls.
  draft.shape = aim.area ?? draft.shape;
  draft.isInArea ||= !!aim.area || / in (?:the|that) [a-z]+\b/.test(words);
  return true;
}

/** What a creature holds is not kept, so that it drops it is only shown. */
const DROPS = / or drop whatever it is holding and /;
const WHILE_INSIDE = / (?:as long as it remains|while) in the [a-z]+ or until it breaks free$/;

/** A part of an outcome may say that it lasts only inside the area, which the shared readers do not know. */
function withoutInside(draft: SpellDraft, words: string): string {
  if (!draft.isOnlyZone || !WHILE_INSIDE.test(words)) return words;
  draft.holdsOnlyInside = true;
  return words.replace(WHILE_INSIDE, '');
}

function takeTiers(draft: SpellDraft): boolean {
  if (!draft.tiers || draft.activity.test !== 'save') return false;
  draft.add('hit', ...draft.tiers);
  draft.tiers = undefined;
  return true;
}

export const readTiers = readerOf([
  [
    `on a failure ${IT}( that has \\d+ hp or fewer)? suffers an effect based on its current hp as shown in [a-z ]+`,
    takeTiers,
  ],
]);

function call(draft: SpellDraft, words: string): Understood {
  if (BY_OPTION.test(words)) {
    const understood = call(draft, words.replace(BY_OPTION, ''));
    draft.hasOptions = !!understood;
    return understood;
  }
  if (BY_HIT_POINTS.test(words) && draft.tiers) {
    const understood = call(draft, words.replace(BY_HIT_POINTS, ''));
    return understood && (takeTiers(draft), understood);
  }
  const plain = withoutInside(draft, words).replace(DROPS, ' or ');
  const understood = readCallForSave(new Scanner(plain), draft, { printed: '', plain });
  return understood && DROPS.test(words) ? 'part' : understood;
}

/** What a sentence says before it turns to the zone's save. */
const SLOWS = /^its speed is halved in the [a-z]+ and /;
const ENGULFS = / it is [a-z]+ed in [a-z ]{1,60} and it$/;
const HEARS =
  /^(?:if the target can hear you(?: though it need not understand you)? it|every creature that hears you)$/;
const OF_FLESH = /^if the targets body is made of flesh the creature$/;

export const readSpellSave: SpellReader = ({ text }, draft) => {
  const found = draft.activity.test ? null : SAVES.exec(text);
  if (!found) return undefined;
  const before = text.slice(0, found.index);
  const rest = text.slice(found.index).trim().replace(/^to /, 'must ');
  if (
    draft.hasLostTheSave ||
    (draft.isPlayed && draft.isUnsure && !draft.isInArea) ||
    /^(?:\w+ ){2,5}save (?:when|if) /.test(rest)
  )
    return undefined;
  const [, save, manner] = /^(.+ save) (and does so with .+)$/.exec(rest) ?? [];
  if (save && manner) {
    const understood = readSpellSave(new Scanner(`${before} ${save}`), draft);
    return understood && (readMannerOfSave(new Scanner(manner), draft) ? understood : 'part');
  }
  const occasion = occasionIn(before.replace(SLOWS, '').replace(ENGULFS, ''));
  if (occasion) {
    addOccasion(draft, occasion);
    draft.isOnlyZone = true;
    if (SLOWS.test(before)) draft.add('zone', { kind: 'condition', name: 'half speed' });
    return call(draft, rest);
  }
  if (HEARS.test(before)) draft.aimAt({ only: 'unless deafened' });
  if (OF_FLESH.test(before)) draft.aimAt({ only: 'unless inorganic' });
  const [, first] = /^(.+) and$/.exec(before) ?? [];
  const isRead =
    HEARS.test(before) ||
    OF_FLESH.test(before) ||
    takeWho(draft, before) ||
    (first !== undefined && draft.readInto('effect', new Scanner(first)) === 'whole') ||
    (!/^(?:each|any|every) /.test(before) &&
      takeOpening(draft, before.replace(/ (?:and (?:it|that creature)|which)$/, '')));
  if (isRead) return call(draft, rest);
  // The save is certain, although not all is understood of who makes it.
  const isCertain = !CONDITIONAL.test(
    before.replace(
      /\b(?:that|who) (?:can )?(?:hears?|sees?)|\bthat point|\bwhen the [a-z]+ appears|\bif the creature can understand you/g,
      '',
    ),
  );
  if (isCertain && /^(?:each|every) /.test(before)) draft.aimAt({ targets: ANY_NUMBER });
  return isCertain ? call(draft, rest) && 'part' : undefined;
};

/** "Each creature in the area is outlined if it fails a Dexterity saving throw", with what that means still to come. */
export const readFailing: SpellReader = (scanner, draft) => {
  const [who = '', against] =
    scanner.take(`<each .+> is outlined( in light)? if it fails an? <${SCORE}> save$`) ?? [];
  return against && !draft.activity.test && takeWho(draft, who)
    ? call(draft, `makes a ${against} save`)
    : undefined;
};

/** "Each creature takes 8d8 cold damage, or half as much with a successful Constitution saving throw." */
export const readSaveForHalf: SpellReader = (scanner, draft) => {
  const [who = '', damage, against] =
    scanner.take(`<.+?> takes <\\d.+ damage> or half damage (with|on) a successful <${SCORE}> save$`) ?? [];
  if (!against || draft.activity.test) return undefined;
  const sentence = `${who} makes a ${against} save taking ${damage} on a failure or half damage on a success`;
  return readSpellSave(new Scanner(sentence), draft);
};

/** The outcomes of a save, in the wordings that the shared reader of outcomes does not know. */
export const readSpellOutcome: SpellReader = (scanner, draft) => {
  if (draft.activity.test !== 'save' || draft.hasLostTheSave || draft.lastRoll) return undefined;
  if (scanner.take(`on a success (the [a-z]+ [a-z]+ away and the spell ends|${IT} isnt affected)$`))
    return 'whole';
  if (
    scanner.take(
      `on a success ${IT} [a-z ]{1,20} until the end of its next turn during which it must spend all its movement to [a-z]+ in place$`,
    )
  ) {
    draft.add('miss', {
      kind: 'condition',
      name: 'no speed',
      lasts: { kind: 'turn', edge: 'end', whose: 'its' },
    });
    return 'whole';
  }
  const plain = withoutInside(draft, scanner.text)
    .replace(/^(on a success .+) and the spell ends$/, '$1')
    .replace(/^on a failure (.+) (or half damage on a success)$/, '$1 on a failure $2');
  return plain === scanner.text ? undefined : readOutcome(new Scanner(plain), draft, { printed: '', plain });
};

/** "A creature also makes that save when it enters the area or ends its turn there." */
export const readZoneSave: SpellReader = (scanner, draft) => {
  const { text } = scanner;
  if (draft.moments.length > 0 && scanner.take('a creature makes (that|this) save only once per turn$'))
    return 'whole';
  const found = draft.activity.test === 'save' && draft.isInArea ? SAVES_AGAIN.exec(text) : null;
  if (!found || draft.moments.length > 0) return undefined;
  const [, named] = new RegExp(` (${SCORE.slice(1, -1)}) save`).exec(found[0]) ?? [];
  const after = text.slice(found.index + found[0].length).replace(/^ and takes damage/, '');
  const [, name] = /^ or (?:fall|be|become) ([a-z]+)$/.exec(after) ?? [];
  const [first, ...others] = draft.partsOn('hit');
  const isSame = others.length === 0 && first?.kind === 'condition' && first.name === name;
  const occasion = occasionIn(text.slice(0, found.index) + (isSame ? '' : after));
  if (!occasion || (named && !isSame)) return undefined;
  addOccasion(draft, occasion);
  return 'whole';
};

const KINDS = several(`(an? |the )?${KIND}s?`, 'and|or');
const THE_SAVE = '(the|this|its) save';
const FIGHTING =
  'if you( or (your (allies|companions)|creatures that are friendly to you))? are fighting (it|the [a-z]+)';

const MANNERS: readonly Rule<
  [name: 'saves with advantage' | 'saves with disadvantage' | 'fails the save', only: string]
>[] = [
  [
    `(${IT} |and )?(does so with advantage|has advantage on ${THE_SAVE}) ${FIGHTING}|${FIGHTING} it has advantage on ${THE_SAVE}`,
    () => ['saves with advantage', 'if fighting you'],
  ],
  [
    `<${KINDS}>( creatures?)? ((has|have) <advantage|disadvantage> on ${THE_SAVE}|makes? ${THE_SAVE} with <advantage|disadvantage>)`,
    (list, edge, same) => [
      `saves with ${(edge || same) as 'advantage' | 'disadvantage'}`,
      `if ${kindsIn(list)}`,
    ],
  ],
  [
    `a large or larger creature has advantage on ${THE_SAVE}`,
    () => ['saves with advantage', 'unless medium or smaller'],
  ],
  [
    `<${KINDS}>( creatures?)? automatically fails? ${THE_SAVE}`,
    (list) => ['fails the save', `if ${kindsIn(list)}`],
  ],
];

/** Who saves with advantage or disadvantage, or with no help from cover. */
export const readMannerOfSave: SpellReader = (scanner, draft) => {
  if (draft.activity.test !== 'save' || draft.hasLostTheSave) return undefined;
  if (scanner.take(`${IT} gains no benefit from (half cover or three quarters )?cover for this save$`)) {
    draft.settings.ignoresCover = true;
    return 'whole';
  }
  const manner = scanner.first(MANNERS);
  if (!manner || !scanner.isDone) return undefined;
  draft.add('effect', { ...ownPart(manner[0]), only: manner[1] });
  return 'whole';
};

const UNAFFECTED =
  '(arent|isnt) affected( by the spell)?|(is|are) (unaffected by|immune to) (the spell|this effect)';
const SUCCEED = `automatically succeeds? on (${THE_SAVE}|saves against the spell)`;
const CANNOT_BE = `(that cant be|immune to being) <${CONDITION}>`;

const SPARED: readonly Rule<string>[] = [
  [`the spell has no effect (on|against) <${KINDS}>`, (list) => `unless ${kindsIn(list)}`],
  [`<${KINDS}> (${UNAFFECTED})`, (list) => `unless ${kindsIn(list)}`],
  [
    `(<${KINDS}> and )?creatures ${CANNOT_BE} (${UNAFFECTED})`,
    (list, name) => `${list && `unless ${kindsIn(list)} and `}unless immune to ${name}`,
  ],
  [`a creature with an int (score )?of # or less (${UNAFFECTED})`, (score) => `unless int at most ${score}`],
  [
    'if the [a-z]+s int is # or higher the spell fails',
    (score) => `if int at most ${Math.max(0, Number(score) - 1)}`,
  ],
  ['it must see and hear you', () => 'unless blinded or deafened'],
];

/** Those who are sure to save are left out, which comes to the same where a success costs nothing. */
const SURE_TO_SAVE: readonly Rule<string>[] = [
  [`<${KINDS}> ${SUCCEED}`, (list) => `unless ${kindsIn(list)}`],
  [`a target ${SUCCEED} if it cant be <${CONDITION}>`, (name) => `unless immune to ${name}`],
  [
    `creatures that dont sleep such as elves or that have immunity to the exhaustion condition ${SUCCEED}`,
    () => 'unless elf and unless immune to exhaustion',
  ],
];

export const readSpared: SpellReader = (scanner, draft) => {
  const [kinds] = (draft.partsOn('miss').length > 0 && scanner.take(`<${KINDS}> ${SUCCEED}$`)) || [];
  if (kinds) {
    draft.add('effect', { ...ownPart('makes the save'), only: `if ${kindsIn(kinds)}` });
    return 'whole';
  }
  const only =
    scanner.first(SPARED) ?? (draft.partsOn('miss').length === 0 ? scanner.first(SURE_TO_SAVE) : undefined);
  if (!only || !scanner.isDone) return undefined;
  draft.aimAt({ only });
  return 'whole';
};
