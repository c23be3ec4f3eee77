/** The parts that only this game has. `ownPart` makes one, and `valuesOf` reads one back. */

import { escapeRegExp } from 'es-toolkit';
import type { FormField } from '../../../forms/fields';
import { dice, int, text } from '../../../forms/specs';
import type { Part, PartOf } from '../../../model/activity';
import type { OwnPart } from '../../../rules/system/terms';

interface Definition {
  label: string;
  /** Its phrase, with a blank such as "{n}" for each of its values. Without one, the phrase is its name. */
  phrase?: string;
  /** Its words on a card, with "{}" for each of its values. */
  says?: string;
  passive?: true;
  counted?: true;
}

const BLANKS: Record<string, { field: FormField; pattern: string }> = {
  n: { field: { key: 'n', ...int('Amount', 0, 9999) }, pattern: '\\d{1,4}' },
  feet: { field: { key: 'feet', ...int('Feet', 0, 9999) }, pattern: '\\d{1,4}' },
  dice: { field: { key: 'dice', ...dice('Dice') }, pattern: '[\\dd+-]+' },
  type: { field: { key: 'type', ...text('Type of damage', 20) }, pattern: '[a-z]+' },
  names: { field: { key: 'names', ...text('Which, parted by “or”', 120) }, pattern: '[a-z]+(?: or [a-z]+)*' },
};

/** What an action or a spell does. */
const DEEDS = {
  exhaustion: { label: 'Exhaustion', phrase: '{n} exhaustion' },
  'less exhaustion': { label: 'Less exhaustion', phrase: '{n} less exhaustion' },
  // The type is "all" where the whole of the damage counts. It lasts until a long rest.
  drain: {
    label: 'Maximum HP fall by the damage',
    phrase: 'maximum falls by {type} taken',
    says: 'its maximum HP fall by {} damage taken',
  },
  'lower maximum': {
    label: 'Maximum HP fall by dice',
    phrase: 'maximum falls by {dice}',
    says: 'its maximum HP fall by {}',
  },
  'raise maximum': {
    label: 'Maximum and current HP rise',
    phrase: 'maximum rises by {n}',
    says: 'its maximum and current HP rise by {}',
  },
  leech: { label: 'You regain the damage', phrase: 'leech {type} dealt', says: 'you regain {} damage dealt' },
  'leech half': {
    label: 'You regain half the damage',
    phrase: 'leech half {type} dealt',
    says: 'you regain half of {} damage dealt',
  },
  'immune to this': { label: 'Immune to this ability', says: 'is then immune to it' },
  'immune to': { label: 'Immune to conditions', phrase: 'immune to {names}' },
  'drops to 0': { label: 'Drops to 0 HP', says: 'drops to 0 HP' },
  dies: { label: 'Dies' },
  stabilises: { label: 'Becomes stable', says: 'becomes stable' },
  revives: { label: 'Returns to life', phrase: 'revives with {n} hp', says: 'returns to life with {} HP' },
  // Its user moves. Unlike a shift, which serves for a teleport, that provokes.
  moves: { label: 'You move', phrase: 'moves {feet} feet', says: 'you move {} feet' },
  'moves its speed': { label: 'You move your speed', says: 'you move your speed' },
  'moves half its speed': { label: 'You move half your speed', says: 'you move half your speed' },
  'spends movement': {
    label: 'You spend movement',
    phrase: 'spends {feet} feet',
    says: 'you spend {} feet of movement',
  },
  // Until it takes another, its user has only the abilities that the setting `forms` allows in that form.
  'takes form': { label: 'You take a form', phrase: 'takes {names} form', says: 'you take {} form' },
  // Its user takes one of these for the activity's own cost, as a goblin does for a bonus action.
  takes: {
    label: 'You take a standard action',
    phrase: 'takes the {names} action',
    says: 'you take the {} action',
  },
  'extra action': { label: 'One more action this turn', says: 'you have one more action this turn' },
  // For as long as the part lasts, each of its user's hits on the bearer deals this too. The type "weapon" is the hit's own.
  marked: {
    label: 'Your hits on it deal more',
    phrase: 'marked for {dice} {type}',
    says: 'your hits on it deal {} {} damage more',
  },
  // The same for each of the bearer's own weapon hits. With `endsOn: 'roll'`, for its next hit alone.
  empowered: {
    label: 'Its weapon hits deal more',
    phrase: 'weapon hits add {dice} {type}',
    says: 'weapon hits deal {} {} damage more',
  },
  // These two are for a reaction that comes before a hit.
  'halves the hit': { label: 'The hit deals half' },
  'reduces the hit': { label: 'The hit deals less', phrase: 'reduces the hit by {dice}' },
  // For a reaction, which is offered when an enemy in range casts. With no save of its own, it goes by the spell's level.
  'counters the spell': { label: 'Counters a spell' },
  'stops magic missile': { label: 'Stops Magic Missile', says: 'Magic Missile does nothing' },
  dispels: { label: 'Ends spells on it', says: 'ends spells on it' },
  // Its dice are a pool of hit points, which takes the weakest targets first. The parts after it are for those it takes.
  pool: {
    label: 'Affects a pool of hit points',
    phrase: 'pool of {dice} hp',
    says: 'affects {} HP of creatures, the weakest first',
  },
  // These four are for the Effect line, with a proviso that says whose save they change.
  'saves with advantage': { label: 'Saves against this with advantage' },
  'saves with disadvantage': { label: 'Saves against this with disadvantage' },
  'fails the save': { label: 'Fails its save against this' },
  'makes the save': { label: 'Succeeds on its save against this', says: 'succeeds on the save' },
  // These two are likewise for the Effect line.
  'attacks with advantage': { label: 'You have advantage on this attack', says: 'you attack with advantage' },
  'takes the most': {
    label: 'Takes the most that the dice can give',
    says: 'takes the most that the dice can give',
  },
  'hurts later': {
    label: 'Damage as its next turn ends',
    phrase: 'later takes {dice} {type}',
    says: '{} {} damage as its next turn ends',
  },
  'hurts each turn': {
    label: 'Damage as each of its turns ends',
    phrase: 'each turn ends with {dice} {type}',
    says: '{} {} damage as each of its turns ends',
  },
  // It goes with a save that ends it.
  'hurts on a failed save': {
    label: 'Damage on each failed save',
    phrase: 'each failure costs {dice} {type}',
    says: '{} {} damage on each failed save',
  },
  'heals each turn': {
    label: 'Regains HP as its turns start',
    phrase: 'each turn heals {n}',
    says: 'regains {} HP as each of its turns starts',
  },
  'shields each turn': {
    label: 'Gains your spellcasting modifier in temporary HP as its turns start',
    says: 'your spellcasting modifier in temporary HP as each of its turns starts',
  },
  flees: { label: 'Moves away from you for its reaction', says: 'moves away from you for its reaction' },
  'loses concentration': { label: 'Loses its concentration' },
  'least ac': { label: 'AC of at least', phrase: 'has an ac of {n} or more', says: 'an AC of at least {}' },
  'base ac': {
    label: 'AC of at least this and its Dexterity',
    phrase: 'has an ac of {n} and dex',
    says: 'an AC of at least {} plus its Dexterity modifier',
  },
  // For a zone, which moves so far away from its maker as each of that one's turns starts.
  drifts: {
    label: 'The zone drifts away from you',
    phrase: 'drifts {feet} feet',
    says: 'drifts {} feet away from you each turn',
  },
  rams: {
    label: 'The zone acts at once on whom it is moved onto',
    says: 'acts at once on a creature that it is moved onto',
  },
  'zone is spent': {
    label: 'The zone ends after so much damage',
    phrase: 'vanishes after dealing {n}',
    says: 'vanishes once it has dealt {} damage',
  },
  // These two work as each of their bearer's turns starts.
  'shakes concentration': {
    label: 'Saves each turn to keep its concentration',
    says: 'a Constitution save each turn to keep concentration',
  },
  rouses: {
    label: 'Regains HP if it starts a turn with none',
    phrase: 'each turn rouses with {n} hp',
    says: 'regains {} HP if it starts its turn with none',
  },
  // These three answer a hit in melee on their bearer. A Constitution save prevents the blindness.
  'burns attackers': {
    label: 'Harms whoever hits it',
    phrase: 'hitting it costs {dice} {type}',
    says: 'whoever hits in melee from within 5 feet takes {} {} damage',
  },
  'blinds attackers': {
    label: 'Blinds whoever hits it',
    phrase: 'blinds any {names} that hits it',
    says: 'any {} that hits in melee makes a Constitution save or is blinded',
  },
  'blinds attackers briefly': {
    label: 'Blinds whoever hits it, for a turn',
    phrase: 'briefly blinds any {names} that hits it',
    says: 'any {} that hits in melee makes a Constitution save or is blinded for a turn',
  },
  'shares out': {
    label: 'Healing that is shared among the targets',
    phrase: 'shares out {n} hp',
    says: '{} HP of healing, shared as you choose',
  },
  'may stand': { label: 'May stand up for its reaction', says: 'may stand up for its reaction' },
  'scores become': {
    label: 'Ability scores change',
    phrase: 'scores {names} become {n}',
    says: 'each score of {} becomes {}',
  },
  // Each of the rest follows a condition or a modifier that the same spell gives.
  'hurts while held': {
    label: 'Damage as each later turn starts',
    phrase: 'each later turn costs {dice} {type}',
    says: '{} {} damage as each of its later turns starts',
  },
  brands: {
    label: 'The hit that spends it reveals its target',
    says: 'the target of that hit gains nothing from being invisible',
  },
  // It saves as each of its turns ends, until it has three of a kind. The name is a condition, or "nothing".
  'best of five': {
    label: 'Three saves end it',
    phrase: 'three saves end it and three failures bring {names}',
    says: 'saves each turn: three successes end it, and three failures bring {}',
  },
  'stays if it lasts': {
    label: 'Is for good if it lasts its time',
    phrase: 'after its full time stays {names}',
    says: 'stays {} if the spell lasts its full time',
  },
  'ends far off': {
    label: 'Ends far from you and out of sight',
    phrase: 'ends out of sight at {feet} feet',
    says: 'ends once it is {} feet from you and cannot see you',
  },
  'saves out of sight': {
    label: 'Saves again after a turn out of your sight',
    says: 'saves again if it ends a turn unable to see you',
  },
  'saves on damage': { label: 'Saves again only when it is hurt', says: 'saves again whenever it is hurt' },
  'saves for an action': { label: 'Can save again for an action', says: 'can save again for an action' },
  'another spell ends it': {
    label: 'Ends when another spell is cast on it',
    says: 'ends if another spell is cast on it',
  },
  'resists cures': { label: 'A cure works only on a successful save', says: 'a cure works only if it saves' },
} satisfies Record<string, Definition>;

/** What a passive does. */
const TRAITS = {
  'pack tactics': { label: 'Pack tactics', says: 'advantage on a foe that has an ally of yours beside it' },
  'blood frenzy': { label: 'Blood frenzy', says: 'advantage in melee on a wounded foe' },
  'scents blood': { label: 'Scents blood', says: 'advantage on a wounded foe, in melee or at range' },
  grappler: { label: 'Grappler', says: 'advantage on a foe that you grapple' },
  ambusher: { label: 'Ambusher', says: 'advantage on a surprised foe' },
  assassinate: {
    label: 'Assassinate',
    says: 'advantage on a foe that has had no turn, and a hit on a surprised one is critical',
  },
  reckless: {
    label: 'Reckless',
    says: 'may attack in melee with advantage, and is then attacked with advantage',
  },
  'legendary resistance': {
    label: 'Legendary resistance',
    says: 'may turn a failed save into a success',
    counted: true,
  },
  evasion: { label: 'Evasion', says: 'takes no damage on a Dexterity save for half, and half on a failure' },
  // The names are the types that stop it for a turn, or "nothing".
  regeneration: {
    label: 'Regeneration',
    phrase: 'regenerates {n} but for {names}',
    says: 'regains {} HP as its turn starts, which {} stops',
  },
  'regenerates from 0': {
    label: 'Regenerates from 0 HP',
    says: 'dies only if it starts its turn at 0 HP and does not regenerate',
  },
  'undead fortitude': {
    label: 'Undead fortitude',
    says: 'a Constitution save against 5 + the damage leaves it 1 HP, unless that is radiant or critical',
  },
  // Damage of this much or less that would drop it leaves it 1 HP.
  relentless: {
    label: 'Relentless',
    phrase: 'relentless to {n}',
    says: 'a hit of {} or less that would drop it leaves it 1 HP',
    counted: true,
  },
  absorbs: {
    label: 'Is healed by a type of damage',
    phrase: 'absorbs {type}',
    says: 'is healed by {} damage',
  },
  // As a weapon's enchantment, it adds to that weapon's attacks and damage.
  'magic bonus': { label: 'Magic bonus of a weapon', phrase: 'magic bonus {n}' },
  'magic weapons': { label: 'Its weapon attacks are magical', says: 'its weapon attacks are magical' },
  // Each of these three adds to one hit a turn.
  'sneak attack': { label: 'Sneak attack', phrase: 'sneak attack {dice}' },
  'martial advantage': { label: 'Martial advantage', phrase: 'martial advantage {dice}' },
  'surprise attack': { label: 'Surprise attack', phrase: 'surprise attack {dice}' },
  'brutal critical': { label: 'More weapon dice on a critical hit', phrase: 'brutal critical {n}' },
  'divine smite': {
    label: 'Divine smite',
    says: 'may spend a slot on a melee hit, for 2d8 radiant and 1d8 a level above the first',
  },
  // The block's attacks already hold what the trait adds, as a bugbear's hold its extra die.
  included: { label: 'Is counted in its attacks', says: 'counted in its attacks' },
  flyby: { label: 'Flyby', says: 'its moves provoke no attacks' },
  'reactions a round': { label: 'More reactions', phrase: '{n} reactions a round' },
} satisfies Record<string, Definition>;

export type OwnPartName = keyof typeof DEEDS | keyof typeof TRAITS;

const BLANK = /\{(\w+)\}/g;

function ownPartFrom(name: string, { phrase, ...rest }: Definition): OwnPart {
  if (!phrase) return { name, ...rest };
  const blanks = [...phrase.matchAll(BLANK)].flatMap(([, key = '']) => BLANKS[key] ?? []);
  const pieces = phrase.split(/\{\w+\}/);
  const joined = (between: readonly string[], wrap: (piece: string) => string = String): string =>
    pieces.map((piece, place) => wrap(piece) + (between[place] ?? '')).join('');
  const groups = blanks.map(({ pattern }) => `(${pattern})`);
  return {
    name,
    ...rest,
    values: {
      fields: blanks.map(({ field }) => field),
      pattern: new RegExp(`^${joined(groups, escapeRegExp)}$`),
      phrase: (...values) => joined(values),
    },
  };
}

export const OWN_PARTS: readonly OwnPart[] = [
  ...Object.entries<Definition>(DEEDS).map(([name, definition]) => ownPartFrom(name, definition)),
  ...Object.entries<Definition>(TRAITS).map(([name, definition]) =>
    ownPartFrom(name, { ...definition, passive: true }),
  ),
];

/** `values` fill the blanks of its phrase, in order. */
export const ownPart = (name: OwnPartName, ...values: (string | number)[]): PartOf<'own'> => ({
  kind: 'own',
  name,
  ...(values.length > 0 && { values: values.map(String) }),
});

/** A part's values, if it is the one of this name. */
export const valuesOf = (part: Part, name: OwnPartName): readonly string[] | undefined =>
  part.kind === 'own' && part.name === name ? (part.values ?? []) : undefined;
