import { omit, uniq, uniqBy } from 'es-toolkit';
import { addCommandFor } from '../features/roster/foe-sheet';
import { updateCommandFor } from '../features/roster/foe-update';
import { statsCommandFor } from '../features/roster/giving-stats';
import { requireFitting } from '../features/roster/misfits';
import { MOST_CREATURES } from '../features/roster/roster';
import { readNumber, type FormField } from '../forms/fields';
import { tileText } from '../grid/geometry';
import { SIDES, type Side } from '../model/creature';
import type { Foe } from '../model/foe';
import { kindOf, modelFor } from '../model/names';
import { findCreature } from '../model/state';
import { bestiaryOf, foeIndexOf } from '../prep/bestiary';
import { foesSuggested, sourceFor } from '../prep/bestiary-source';
import type { Campaign } from '../prep/binder';
import type { CommandOf } from '../rules/registered';
import { abilitiesOn, keyOf } from '../rules/repertoire';
import type { RuleSystem } from '../rules/system/system';
import { switchIn } from '../rules/secret';
import { inHealthWords, JOINING_FIELDS, TOKENLESS } from '../rules/traits';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { readTargets, sideNamed, takeCreature } from './creatures';
import { requireNothing, takeOptions } from './options';
import { SPELLS_KNOWN, spellsListedIn } from './spell-verbs';
import { requireOnePiece } from './stray-words';
import { pick, refuseSuggesting } from './suggest';
import { takeTiles } from './tiles';
import type { OwnVerb, Table } from './verb';
import { joined, type Word } from './words';

const MOST_FOES_NAMED = 4;
const MOST_FOES_OFFERED = 8;

const joiningFields = (system: RuleSystem): FormField[] => [
  ...JOINING_FIELDS.map((field) => inHealthWords(system, field)),
  ...system.sheet.fields,
  ...(system.content.spells ? [SPELLS_KNOWN] : []),
];

const campaignOf = ({ system, journal }: Table): Campaign | undefined => journal && { system, journal };

const isCount = (word: Word | undefined): boolean => !word?.quoted && /^[+-]?\d+$/.test(word?.text ?? '');

/** How many of the first words are the whole name of a foe, even where one of them is also an option. */
function wordsOfFoe(campaign: Campaign | undefined, words: readonly Word[]): number {
  const index = campaign && foeIndexOf(campaign);
  return words.findLastIndex((_word, at) => index?.exactly(joined(words.slice(0, at + 1)))) + 1;
}

/** With "foes", a built-in foe's name makes a plain creature, as scripts rely on. One that the DM wrote or loaded is meant. */
function foeCalled(campaign: Campaign, name: string, side: Side): Foe | undefined {
  const foe = foeIndexOf(campaign).exactly(name);
  const { foes } = campaign.system.content;
  return foe && side === 'foes' && !foes?.addsByName && foes?.ready.includes(foe) ? undefined : foe;
}

function refuseUnknown(name: string, near: readonly Foe[]): never {
  const names = near.slice(0, MOST_FOES_NAMED).map((foe) => foe.name);
  const others = near.length > names.length ? ['another'] : [];
  const hint = names.length > 0 ? ` Or did you mean ${oneOf([...names, ...others])}, from the bestiary?` : '';
  return refuseSuggesting(`Say which side ${name} is on: party, allies, neutral or foes.`, hint);
}

const add: OwnVerb<'add'> = {
  example: 'add 2 Goblin foes hp=9',
  help: 'Brings creatures to the table. “add 4 gob” copies a kind that is there, or one in the bestiary.',
  keywords: () => SIDES,
  fields: joiningFields,
  offers(table, before, typed) {
    const campaign = campaignOf(table);
    const isFirst = before.length === (isCount(before[0]) ? 1 : 0);
    const foes = campaign && isFirst ? foesSuggested(campaign, typed).slice(0, MOST_FOES_OFFERED) : [];
    return foes.map(({ name, tags }) => ({ word: name, hint: ['From the bestiary', ...tags].join(', ') }));
  },
  read(all, table) {
    const { system, state } = table;
    const campaign = campaignOf(table);
    const [words, [tile, second]] = takeTiles(all);
    if (second) refuse(`“${tileText(second)}” is one tile too many. They gather around the first.`);
    const near = tile && { near: tile };
    const numbered = words.length > 1 && isCount(words[0]);
    const count = numbered ? readNumber('The number to add', words[0]?.text ?? '', 1, MOST_CREATURES) : 1;
    const named = words.slice(numbered ? 1 : 0);
    // Every word before the side and the first key is the name, even one such as "Shield" that is also an option.
    const sideAt = named.findIndex((word, at) => at > 0 && sideNamed(word));
    const keyAt = named.findIndex(({ text, quoted }) => !quoted && text.includes('='));
    const nameEnd = keyAt > 0 ? Math.min(keyAt, sideAt) : sideAt;
    const nameLength = nameEnd > 0 ? nameEnd : Math.max(1, wordsOfFoe(campaign, named));
    const [rest, traits] = takeOptions(joiningFields(system), named, nameLength);
    const restSideAt = rest.findIndex((word, at) => at > 0 && sideNamed(word));
    const side = sideNamed(rest[restSideAt]);
    const nameWords = side ? rest.slice(0, restSideAt) : rest;
    const name = joined(nameWords);
    requireOnePiece(nameWords, named);
    if (side) requireNothing(rest.slice(restSideAt + 1));
    if (switchIn(traits, TOKENLESS) && ('hp' in traits || near))
      refuse('A lair or hazard has no hit points and no place on the field.');
    if (name === '') refuse('Give a name, as in: add 2 Goblin foes hp=9.');

    const { model, foe } =
      campaign && !side
        ? sourceFor(campaign, state, name, numbered)
        : { model: modelFor(state, name), foe: undefined };
    const fixed = system.sheet.rolledHp && 'hp' in traits && { fixedHp: true };
    const fromBestiary = (stored: Foe): CommandOf<'add'> => {
      requireFitting(system, traits);
      return { ...addCommandFor(stored, count, { traits, ...near }), ...fixed };
    };
    if (foe) return fromBestiary(foe);
    const copies =
      model && (!side || (side === model.side && normalized(kindOf(model.name)) === normalized(name)));
    const mayBeKnown =
      side && side !== 'party' && !copies && (!('hp' in traits) || system.content.foes?.addsByName);
    const known = campaign && mayBeKnown && foeCalled(campaign, name, side);
    if (known) return { ...fromBestiary(known), side };
    if (copies)
      return {
        type: 'add',
        name: kindOf(model.name),
        count,
        side: model.side,
        like: model.id,
        traits,
        ...near,
      };
    return {
      type: 'add',
      name,
      count,
      side: side ?? refuseUnknown(name, campaign ? foesSuggested(campaign, name) : []),
      traits,
      ...near,
    };
  },
};

/** The key `spells` is not the sheet's. It becomes copies of the spells, beside the creature's other abilities. */
function withSpells(command: CommandOf<'add'>, table: Table): CommandOf<'add'> {
  const list = table.system.content.spells && command.traits[SPELLS_KNOWN.key];
  if (list === undefined) return command;
  const had = command.abilities ?? abilitiesOn(findCreature(table.state, command.like ?? null)?.sheet ?? {});
  return {
    ...command,
    traits: omit(command.traits, [SPELLS_KNOWN.key]),
    abilities: uniqBy([...had, ...spellsListedIn(table, list)], keyOf),
  };
}

const addWithSpells: OwnVerb<'add'> = {
  ...add,
  read: (words, table) => withSpells(add.read(words, table), table),
};

const update: OwnVerb<'update'> = {
  example: 'update foes',
  help: 'Gives creatures the sheet that the bestiary now has for them, and keeps their wounds.',
  names: true,
  read(words, table) {
    const campaign = campaignOf(table);
    const targets = readTargets(table.state, words);
    const origins = uniq(targets.flatMap((id) => findCreature(table.state, id)?.origin ?? []));
    return updateCommandFor(
      origins.flatMap((id) => (campaign && bestiaryOf(campaign).get(id)) ?? []),
      targets,
    );
  },
};

const stats: OwnVerb<'stats'> = {
  example: 'stats Lurker foes Goblin',
  help: 'Puts someone at the table on a side, with the stats of a foe from the bestiary.',
  names: true,
  keywords: () => SIDES,
  read(words, table) {
    const [creature, [sideWord, ...named]] = takeCreature(table.state, words);
    const side = sideNamed(sideWord);
    if (!side || named.length === 0) refuse('Give a side and then a foe, as in: stats Lurker foes Goblin.');
    const campaign = campaignOf(table);
    const foes = (campaign ? bestiaryOf(campaign).all : []).filter(({ archived }) => !archived);
    const names = foes.map(({ name }) => name);
    const name = pick(names, joined(named), 'The bestiary has no foe called');
    return statsCommandFor(foes[names.indexOf(name)] as Foe, creature.id, side);
  },
};

export const ROSTER_VERBS = [addWithSpells, update, stats] satisfies OwnVerb[];
