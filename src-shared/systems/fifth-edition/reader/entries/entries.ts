/** Turns the entries of a stat block into abilities. */

import { compact, omit, pick, sortBy, uniq } from 'es-toolkit';
import type { RawFields } from '../../../../forms/values';
import type { Activity } from '../../../../model/activity';
import { LONGEST_TEXT } from '../../../../rules/activity-text/check';
import { countersText } from '../../../../rules/common-sheet';
import type { FindSpell, ReadEntry } from '../../../../rules/system/reader';
import { LEGENDARY, type Cost } from '../../words/settings';
import { SECTIONS, type PrintedBlock, type PrintedEntry, type Section } from '../printed';
import { countOf } from '../sentences/phrases';
import { doubtsIn, sentencesOf } from '../sentences/plain';
import { AN_ATTACK } from './attack';
import { isSpellList, readCasting, readSpellcasting } from './casting';
import type { Context, Entry } from './context';
import { asText, readDeed } from './deeds';
import { formsAmong, readChangeOfForm, withForms } from './forms';
import { readHeading } from './heading';
import { itemised, optionsIn, withOptionsJoined } from './options';
import { proficiencyIn, withProficiency } from './proficiency';
import { Roster } from './roster';
import { selfIn } from './self';
import { readTrait } from './traits';

export interface ReadEntries {
  abilities: Activity[];
  entries: ReadEntry[];
  /** What the entries add to the sheet, such as spell slots and the counter of legendary actions. */
  traits: RawFields;
  warnings: string[];
}

const COSTS: Partial<Record<Section, Cost>> = {
  bonus: 'bonus',
  reaction: 'reaction',
  legendary: 'legendary',
  mythic: 'legendary',
  lair: 'lair',
};

const USUAL_LEGENDARY_ACTIONS = 3;
const LEGENDARY_ACTIONS =
  /\bcan take ([1-9]|one|two|three|four|five) legendary actions?|\blegendary action uses:? ([1-9])/i;

/** The words that open the legendary actions say only how many there are. Some files make an entry of them. */
const opensLegendary = ({ section, name, text }: PrintedEntry): boolean =>
  section === 'legendary' &&
  LEGENDARY_ACTIONS.test(`${name} ${name.length > 0 && !/legendary/i.test(name) ? '' : text}`);

function legendaryActionsIn(entries: readonly PrintedEntry[]): number {
  const opening = entries.find(opensLegendary);
  const word =
    LEGENDARY_ACTIONS.exec(`${opening?.name} ${opening?.text}`)?.slice(1).find(Boolean)?.toLowerCase() ?? '';
  return countOf(word) || USUAL_LEGENDARY_ACTIONS;
}

/** Some files start the text with the brackets that belong to the name of a spell. */
const SPELL_BRACKETS = /^\((?:cantrip|\d[a-z]{2}-level)[^()]{0,40}\)/i;

function entryOf(
  { section, name, text: all }: PrintedEntry,
  self: RegExp,
  proficiency: number | undefined,
): Entry {
  const text = all.slice(0, LONGEST_TEXT);
  const [brackets = ''] = SPELL_BRACKETS.exec(text) ?? [];
  const heading = readHeading(`${name} ${brackets}`);
  const cost = COSTS[section] ?? heading.cost;
  if (section === 'mythic') heading.limits.push('Only while its mythic trait is active.');
  const base: Activity = {
    name: heading.name || SECTIONS[section],
    text,
    ...(cost && { cost }),
    ...pick(heading, ['uses', 'concentration']),
    ...(cost === 'legendary' && { spends: { counter: LEGENDARY, amount: heading.price ?? 1 } }),
  };
  return {
    section,
    heading,
    text,
    base,
    sentences: sentencesOf(withProficiency(text.slice(brackets.length), proficiency), self),
  };
}

/** Each option is an ability, and they have the entry's uses between them. */
function readOptions(entry: Entry, context: Context): Activity[] | undefined {
  const { base, heading } = entry;
  const { lead = '', options } = optionsIn(entry.text) ?? {};
  if (!options) return undefined;
  const spends = base.spends ?? (base.uses && context.roster.share(base.name, base.uses));
  const shared = { ...(base.spends ? base : omit(base, ['uses'])), ...(spends && { spends }) };
  return options.flatMap(({ name, text }) => {
    const own = readHeading(name);
    const limits = compact([...heading.limits, ...own.limits, lead]);
    const option = { ...shared, ...pick(own, ['name', 'uses']), text };
    return readDeed(option, sentencesOf(text, context.self), limits, context);
  });
}

function readUsual(given: Entry, context: Context): Activity[] {
  if (given.section === 'trait') return readTrait(given, context);
  const entry = context.forms.length > 0 ? withForms(given) : given;
  return readOptions(entry, context) ?? readDeed(entry.base, entry.sentences, entry.heading.limits, context);
}

function abilitiesOf(entry: Entry, context: Context): Activity[] {
  const { base, section, heading, text } = entry;
  const { roster } = context;
  if (!heading.name) return compact([roster.add(asText({ name: base.name, text, passive: true }, text), '')]);
  const spells =
    readCasting(entry, context) ?? (isSpellList(entry) ? readSpellcasting(entry, context) : undefined);
  if (spells) return spells;
  const activities = readChangeOfForm(entry, context.forms) ?? readUsual(entry, context);
  const isSecond = (place: number): boolean => place > 0 || section === 'action' || section === 'lair';
  const added = compact(
    activities.map((activity, place) => roster.add(activity, isSecond(place) ? '' : section)),
  );
  roster.alias(base.name, added);
  return added;
}

/** An entry is read after those that it may name. */
function turnOf(entry: Entry): number {
  const { section, sentences, heading } = entry;
  const hasRoll = sentences.some(
    ({ plain }) => AN_ATTACK.test(plain) || /\bdc \d+ [a-z]{3} save|^[a-z]{3} save dc/.test(plain),
  );
  if (isSpellList(entry) && /spellcasting/i.test(heading.name)) return 1;
  if (section === 'action') return /^multiattack/i.test(heading.name) ? 4 : hasRoll ? 0 : 2;
  return section === 'bonus' ? 3 : 5;
}

function speedsOf({ traits }: PrintedBlock): Context['speeds'] {
  const feet = (key: string): number | undefined => Number(traits[key]) || undefined;
  return {
    walk: feet('speed'),
    fly: feet('fly'),
    swim: feet('swim'),
    climb: feet('climb'),
    burrow: feet('burrow'),
  };
}

function traitsOf({ roster, caster, slots, hasPactSlots }: Context): RawFields {
  const within = (key: string, value: number | undefined, most: number): RawFields =>
    value !== undefined && value <= most && (value > 0 || key === 'spell-attack')
      ? { [key]: String(value) }
      : {};
  return {
    ...(roster.counters.length > 0 && { counters: countersText(roster.counters) }),
    ...(caster.ability && { casting: caster.ability }),
    ...(slots.length > 0 && {
      slots: Array.from(slots, (count?: number) => count ?? 0).join(',') + (hasPactSlots ? ' pact' : ''),
    }),
    ...within('spell-dc', caster.dc, 99),
    ...within('spell-attack', caster.bonus, 99),
    ...within('caster-level', caster.level, 30),
  };
}

export function readEntries(block: PrintedBlock, findSpell: FindSpell): ReadEntries {
  const roster = new Roster();
  const self = selfIn(block);
  const proficiency = proficiencyIn(block);
  const printed = withOptionsJoined(block.entries)
    .filter((each) => (each.name || each.text) && !opensLegendary(each))
    .flatMap(itemised);
  const read = printed.map((each) => ({
    ...each,
    entry: entryOf(each, self, proficiency),
    abilities: [] as string[],
  }));
  const context: Context = {
    roster,
    findSpell,
    self,
    speeds: speedsOf(block),
    traits: read.flatMap(({ section, entry }) =>
      section === 'trait' ? entry.sentences.map(({ plain }) => plain) : [],
    ),
    forms: formsAmong(read.map(({ entry }) => entry)),
    caster: {},
    slots: [],
    hasPactSlots: false,
  };
  if (read.some(({ entry }) => entry.base.cost === 'legendary'))
    roster.counters.push({ name: LEGENDARY, max: legendaryActionsIn(block.entries), back: 'turn' });
  for (const each of sortBy(read, [({ entry }) => turnOf(entry)]))
    each.abilities = abilitiesOf(each.entry, context).map(({ name }) => name);

  const order = read.flatMap(({ abilities }) => abilities);
  return {
    abilities: sortBy(roster.abilities, [
      ({ name }) => (order.includes(name) ? order.indexOf(name) : order.length),
    ]),
    entries: read.map(({ section, name, text, abilities }) => ({
      section: SECTIONS[section],
      name,
      text,
      abilities,
    })),
    traits: traitsOf(context),
    warnings: uniq([
      ...read.flatMap(({ entry }) => doubtsIn(entry.text).map((doubt) => `${entry.base.name}: ${doubt}`)),
      ...roster.warnings,
    ]),
  };
}
