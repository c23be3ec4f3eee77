import { uniq } from 'es-toolkit';
import { COUNT, slotsOf } from '../features/inventory/kit';
import { coinFieldsOf, MOST_COINS } from '../features/inventory/purse';
import { bodiesCalled } from '../features/spoils/bodies';
import { holdingsOf } from '../features/spoils/holdings';
import { searchEveryBody } from '../features/spoils/offering';
import { saleFieldsOf } from '../features/spoils/sharing';
import { rewardsWaitingIn } from '../features/spoils/waiting-rewards';
import { defineFields } from '../forms/define';
import { readFields, readText, type FormField } from '../forms/fields';
import { choice, int, text } from '../forms/specs';
import type { Values } from '../forms/values';
import { RARITIES, type Enchantment } from '../model/find';
import { canBear, type LootItem, type Parcel } from '../model/parcel';
import { spoilsIn } from '../model/spoils';
import { heroesIn, type PlayState } from '../model/state';
import { enchantmentsIn, gainCommand } from '../prep/gear';
import { parcelsOf } from '../prep/parcels';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { normalized } from '../util/text';
import { listOf, readCreature, readTargets, takeCreature, withAbsent } from './creatures';
import { takeOptions } from './options';
import { requireOnePiece } from './stray-words';
import { pick, refuseSuggesting } from './suggest';
import { TIME_UNITS, timeIn } from './time-words';
import type { OwnVerb, Table } from './verb';
import { isKeyword, joined, splitAt, type Word } from './words';

const XP: FormField = { key: 'xp', label: 'Experience', kind: 'number', min: 0, max: MOST_COINS };
const THING_FIELDS = defineFields({
  count: COUNT,
  worth: int('Worth in the smallest coin', 0, MOST_COINS),
  rarity: choice(
    'Rarity',
    RARITIES.map((value) => ({ value, label: value })),
  ),
  enchant: text('Enchantments', 200),
});
const coinFields = (system: RuleSystem): FormField[] =>
  coinFieldsOf(system).map((field) => ({ ...field, min: 1 }));
const offerFields = (system: RuleSystem): FormField[] => [XP, ...coinFields(system), ...THING_FIELDS];

const parcelsIn = ({ system, journal }: Table): readonly Parcel[] =>
  journal ? parcelsOf({ system, journal }).all : [];

function enchantmentsCalled(table: Table, list: string): Enchantment[] {
  const enchantments = enchantmentsIn(table);
  const names = enchantments.map(({ name }) => name);
  return list.split(',').flatMap((text) => {
    const called = pick(names, text, 'No enchantment is called');
    return enchantments.filter(({ name }) => name === called);
  });
}

function thingCalled(table: Table, text: string, values: Values): LootItem {
  const { count = 1, worth = 0, rarity, enchant } = THING_FIELDS.from(values);
  const { design } = gainCommand(table, [], { name: text });
  const name = design?.raw.name ?? text;
  const enchantments = enchant ? enchantmentsCalled(table, enchant) : [];
  const least = RARITIES.findLast((each) => enchantments.some((enchantment) => enchantment.rarity === each));
  const thing = { kind: design ? 'equipment' : 'precious', ...(design && { design }) } as const;
  const misfit = enchantments.find((enchantment) => !canBear(thing, enchantment));
  if (misfit) refuse(`${name} cannot bear ${misfit.name}.`);
  return {
    ...thing,
    id: name,
    name,
    note: '',
    count,
    worth,
    rarity: rarity ?? least ?? 'common',
    ...(enchantments.length > 0 && { enchantments }),
  };
}

/** Anything can be offered, so a mistyped parcel or "30 gold" would otherwise become a thing of that name. */
function requireNoSlip(table: Table, words: readonly Word[]): void {
  const text = joined(words);
  const names = parcelsIn(table).map(({ name }) => name);
  const parcel = mistypedWord(text, names);
  if (parcel) refuseSuggesting(`There is no parcel called “${text}”.`, ` Did you mean ${parcel}?`);
  const sum = words.find((word) => !word.quoted && /^\d+$/.test(word.text));
  const field = [XP, ...coinFields(table.system)].find(({ key }) =>
    words.some((word) => isKeyword(word, key)),
  );
  if (words.length === 2 && sum && field)
    refuseSuggesting(`“${text}” is not a thing.`, ` Did you mean ${field.key}=${sum.text}?`);
}

const waitingNames = ({ state }: Table): string[] => uniq(spoilsIn(state).items.map(({ name }) => name));

const thingNames = (table: Table): string[] => [
  ...uniq([
    ...waitingNames(table),
    ...heroesIn(table.state).flatMap((hero) => holdingsOf(table.system, hero).map(({ name }) => name)),
  ]),
  'from',
];

/** The id of the thing among the spoils that the words name. Of two with one name, it is the first. */
function spoilCalled(table: Table, words: readonly Word[]): string {
  const called = pick(waitingNames(table), joined(words), 'The spoils hold no');
  return spoilsIn(table.state).items.find(({ name }) => name === called)?.id ?? '';
}

function thingIn(table: Table, words: Word[]): { item: string; creature?: string } {
  const [thing, owner] = splitAt(words, 'from');
  return owner
    ? { item: joined(thing), creature: readCreature(withAbsent(table.state), owner).id }
    : { item: spoilCalled(table, thing) };
}

const orTheParty = (state: PlayState, words: readonly Word[] = []): string[] =>
  words.length > 0 ? readTargets(withAbsent(state), words) : listOf(state, { covers: ['party'] });

const sharing = (
  word: string,
  type: 'split' | 'shareExperience',
  help: string,
): OwnVerb<'split' | 'shareExperience'> => ({
  example: `${word} party`,
  help,
  names: true,
  read: (words, { state }) => ({ type, targets: orTheParty(state, words) }),
});

const knowing = (word: string, known: boolean, help: string): OwnVerb<'identify'> => ({
  example: `${word} Longsword from Maren`,
  help,
  names: true,
  keywords: thingNames,
  read: (words, table) => ({ type: 'identify', ...thingIn(table, words), known }),
});

export const SPOILS_VERBS = [
  {
    example: 'offer Idol worth=500 xp=300',
    help: 'Adds to the spoils: a parcel by its name, or else one thing, and any coins and experience.',
    keywords: (table) => parcelsIn(table).map(({ name }) => name),
    fields: offerFields,
    read(all, table) {
      const [words, options] = takeOptions(offerFields(table.system), all);
      const values = readFields(offerFields(table.system), options);
      const text = joined(words);
      requireOnePiece(words, all);
      requireNoSlip(table, words);
      const parcel = parcelsIn(table).find(
        ({ name }) => text !== '' && normalized(name) === normalized(text),
      );
      if ((parcel || !text) && THING_FIELDS.some(({ key }) => key in values))
        refuse('A count, a worth, a rarity or an enchantment needs the name of one thing.');
      const coins = coinFields(table.system).flatMap(({ key }): LootItem | [] => {
        const count = Number(values[key] ?? 0);
        return count
          ? { id: key, kind: 'currency', name: key, count, note: '', worth: 0, rarity: 'common' }
          : [];
      });
      const items = [
        ...(text && !parcel ? [thingCalled(table, readText('The name', text, 80), values)] : []),
        ...coins,
      ];
      const parcels = [
        ...(parcel ? [parcel] : []),
        ...(items.length > 0 ? [{ id: '', name: 'a find', items }] : []),
      ];
      return { type: 'offer', parcels, experience: Number(values.xp ?? 0) };
    },
  },
  {
    example: 'reward',
    help: 'Adds an encounter’s waiting reward to the spoils. Where several wait, add the encounter’s name.',
    read(words, { state }) {
      const text = joined(words);
      const meant = rewardsWaitingIn(state).filter(({ name }) => normalized(name).includes(normalized(text)));
      if (text && meant.length === 0) refuse(`No reward of “${text}” is waiting.`);
      if (meant.length > 1) refuse(`Say which reward: ${meant.map(({ name }) => `“${name}”`).join(' or ')}.`);
      return { type: 'reward', origin: meant[0]?.origin ?? '' };
    },
  },
  {
    example: 'salvage Ogre',
    help: 'Adds what the fallen carried and wielded to the spoils. Without names, it is every fallen foe.',
    names: true,
    read(words, { system, state }) {
      if (words.length === 0) return searchEveryBody(system, state);
      const bodies = bodiesCalled(state, words.map(({ text }) => text).join(' '));
      if (bodies.length > 0) return { type: 'salvage', targets: [], bodies };
      return { type: 'salvage', targets: readTargets(state, words) };
    },
  },
  {
    example: 'claim Maren Longsword equip',
    help: 'Gives a hero a thing from the spoils. End with “equip”, or with a slot, to put it to use.',
    names: true,
    keywords: (table) => [...waitingNames(table), 'equip'],
    fields: () => [COUNT],
    read(all, table) {
      const [words, { count = '' }] = takeOptions([COUNT], all);
      const [hero, rest] = takeCreature(withAbsent(table.state), words);
      const slots = slotsOf(table.system).map(({ slot }) => slot.key);
      const last =
        rest.length > 1 && isKeyword(rest.at(-1), 'equip', ...slots) && normalized(joined(rest.splice(-1)));
      const slot = last && { slot: last === 'equip' ? '' : last };
      return { type: 'claim', creature: hero.id, item: spoilCalled(table, rest), count, ...slot };
    },
  },
  sharing('divide', 'split', 'Splits the waiting coins among these, or among the party.'),
  sharing('share', 'shareExperience', 'Shares the waiting experience among these, or among the party.'),
  {
    example: 'sell Idol from Maren to party',
    help: 'Sells a thing from the spoils or a pack, for its worth or for the coins that you give.',
    names: true,
    keywords: (table) => [...thingNames(table), 'to'],
    fields: saleFieldsOf,
    read(all, table) {
      const [words, options] = takeOptions(saleFieldsOf(table.system), all);
      const [what, whom] = splitAt(words, 'to');
      const thing = thingIn(table, what);
      const targets = thing.creature && !whom ? [thing.creature] : orTheParty(table.state, whom);
      return { type: 'sell', ...thing, targets, options };
    },
  },
  {
    example: 'study Longsword from Maren for 2 hours',
    help: 'Lets an hour pass, or as long as you say, and makes a thing’s enchantments known.',
    names: true,
    keywords: (table) => [...thingNames(table), 'for', ...TIME_UNITS],
    read(words, table) {
      const [what, time = []] = splitAt(words, 'for');
      return { type: 'study', ...thingIn(table, what), time: timeIn(time) };
    },
  },
  knowing('identify', true, 'Makes a thing’s enchantments known to players at once.'),
  knowing('veil', false, 'Makes them unknown again.'),
  {
    example: 'abandon all',
    help: 'Leaves behind a thing among the spoils, or “coins”, “experience”, “bodies” or “all”.',
    keywords: (table) => [...waitingNames(table), 'coins', 'experience', 'bodies', 'all'],
    read(words, table) {
      const what = (['coins', 'experience', 'bodies', 'all'] as const).find(
        (each) => words.length === 1 && isKeyword(words[0], each),
      );
      return what
        ? { type: 'abandon', what }
        : { type: 'abandon', what: 'item', item: spoilCalled(table, words) };
    },
  },
] satisfies OwnVerb[];
