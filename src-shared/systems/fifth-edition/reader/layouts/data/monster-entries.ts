/** Reads the traits and actions of a monster's record, which are lists in a file of data and text in a spreadsheet. */

import { sortBy } from 'es-toolkit';
import { SECTIONS, type PrintedEntry, type Section } from '../../printed';
import { bodyOf } from '../text/body';
import { linesOf, rawLinesOf } from '../text/lines';
import { splitAtEntries } from '../text/run-on';
import { Fields, isData, keyOf, listOf, wordsOf } from './values';

const SECTION_KEYS: Record<Section, string[]> = {
  trait: ['specialabilities', 'traits', 'trait', 'specialtraits', 'features'],
  action: ['actions', 'action', 'attacks'],
  bonus: ['bonusactions', 'bonusaction'],
  reaction: ['reactions', 'reaction'],
  legendary: ['legendaryactions', 'legendaryaction', 'legendary'],
  mythic: ['mythicactions'],
  lair: ['lairactions'],
};
const ORDER = Object.keys(SECTIONS) as Section[];

/** Such as "Recharge 5-6", from dnd5eapi's `usage`, Open5e's `usage_limits` or Improved Initiative's words. */
function usesOf(entry: Fields): string {
  const given = entry.take('usage', 'usagelimits');
  if (typeof given === 'string') return wordsOf(given).replace(/^\((.*)\)$/, '$1');
  const usage = isData(given) ? new Fields(given) : entry;
  const type = keyOf(usage.text(usage === entry ? 'usestype' : 'type'));
  const number = usage.text('times', 'minvalue', 'param', 'usesparam');
  if (type === 'perday' && number) {
    const inLair = usage.text('timesinlair');
    return `${number}/Day${inLair ? `, or ${inLair}/Day in Lair` : ''}`;
  }
  if (type === 'rechargeafterrest')
    return `Recharges after a ${usage.text('resttypes') === 'long' ? '' : 'Short or '}Long Rest`;
  if (type.startsWith('recharge') && number) return `Recharge ${number}${number === '6' ? '' : '-6'}`;
  return isData(given) ? wordsOf(given) : '';
}

function entriesIn(item: unknown, listedUnder: Section): PrintedEntry[] {
  if (Array.isArray(item))
    return [
      {
        section: listedUnder,
        name: wordsOf(item[0]).replace(/\.$/, ''),
        text: item.slice(1).map(wordsOf).join('\n'),
      },
    ];
  if (!isData(item)) {
    const text = typeof item === 'string' ? item : wordsOf(item);
    return bodyOf(splitAtEntries(linesOf(rawLinesOf(text))), listedUnder, false).entries;
  }
  const entry = new Fields(item);
  const type = keyOf(entry.text('actiontype'));
  const section = ORDER.find((each) => SECTION_KEYS[each].includes(`${type}s`)) ?? listedUnder;
  const name = entry.text('name', 'title').replace(/[.:]$/, '');
  const text = entry.prose('desc', 'content', 'description', 'text', 'entries');
  if (!name && !text)
    return Object.entries(item).flatMap(([key, value]) =>
      isData(value) || !wordsOf(value) || /^(?:name|desc)$/i.test(key)
        ? []
        : { section, name: key, text: wordsOf(value) },
    );
  const cost = section === 'legendary' ? Number(entry.text('legendaryactioncost', 'legendarycost')) : 0;
  const remarks = [
    usesOf(entry),
    cost > 1 ? `Costs ${cost} Actions` : '',
    entry.text('limitedtoform', 'formcondition'),
  ];
  const unsaid = /\(/.test(name) ? [] : remarks.filter(Boolean);
  return [{ section, name: unsaid.length > 0 ? `${name} (${unsaid.join('; ')})` : name, text }];
}

/** Fantasy Statblocks keeps a caster's opening words and rows of spells in one list. */
function spellcastingOf(monster: Fields): PrintedEntry[] {
  const rows = listOf(monster.take('spells', 'spellcasting')).flatMap((row) =>
    isData(row) && !('name' in row)
      ? Object.entries(row).map(([key, value]) => `${key}: ${wordsOf(value)}`)
      : wordsOf(row),
  );
  return rows.length > 0 ? [{ section: 'trait', name: 'Spellcasting', text: rows.join('\n') }] : [];
}

const orderOf = (item: unknown): number =>
  isData(item) ? Number(item.order_in_statblock ?? item.order) || 0 : 0;

export function entriesOf(monster: Fields): PrintedEntry[] {
  const entries = ORDER.flatMap((section) => {
    const opening = monster.prose(`${section}desc`, `${section}description`);
    const other = section === 'trait' && !isData(monster.peek('abilities')) ? ['abilities'] : [];
    const listed = [...SECTION_KEYS[section], ...other].flatMap((key) => listOf(monster.take(key)));
    const items = listed.toSorted((a, b) => orderOf(a) - orderOf(b));
    return [
      ...(opening ? [{ section, name: '', text: opening }] : []),
      ...items.flatMap((item) => entriesIn(item, section)),
    ];
  });
  // Open5e links to a caster's spells, which its traits list as well.
  const isListed = entries.some(({ name }) => /spellcasting/i.test(name));
  const casting = spellcastingOf(monster).filter(({ text }) => !isListed || text.includes(': '));
  return sortBy([...entries, ...casting], [({ section }) => ORDER.indexOf(section)]);
}
