import { AFFLICTION } from '../features/afflictions/design-type';
import { TRAP } from '../features/traps/design-type';
import { DUNGEON_CHECK_FIELDS } from '../features/traps/dungeon-checks';
import { TRAP_ACTIONS, type TrapAction } from '../features/traps/handling';
import { trapAt } from '../features/traps/places';
import { trapKeys } from '../features/traps/typed-keys';
import { carrying } from '../features/traps/venom';
import type { RawFields } from '../forms/values';
import { tileText } from '../grid/geometry';
import type { DesignBody } from '../model/design';
import { copiesIn } from '../prep/gear';
import type { CommandOf } from '../rules/registered';
import { refuse } from '../util/refusal';
import { oneOf } from '../util/text';
import { readTargets } from './creatures';
import { requireNothing, takeOptions } from './options';
import { designCalled } from './party-verbs';
import { isTile, readRect, readTile, withoutFiller } from './tiles';
import type { OwnVerb, Table } from './verb';
import { butNot, isKeyword, joined, type Word } from './words';

const EXAMPLE = 'trap lay "Pit trap" 4,7';
const WORDS = ['lay', 'search', ...TRAP_ACTIONS];
const TAKING_NAMES: readonly TrapAction[] = ['disarm', 'open', 'spring'];

const writtenAt = (table: Table, kind: string): RawFields[] => copiesIn(table, kind).map(({ raw }) => raw);
const nameOf = ({ name = '' }: RawFields): string => name;

export const withAffliction = (table: Table, trap: DesignBody): DesignBody =>
  carrying(trap, writtenAt(table, AFFLICTION));

function readLaying(words: readonly Word[], table: Table): CommandOf<'layTrap'> {
  const first = words.findIndex(isTile);
  const text = joined(withoutFiller(words.slice(0, Math.max(0, first))));
  if (text === '') refuse(`Give the trap and then its tile, as in “${EXAMPLE}”${butNot(...words)}.`);
  const [tiles, changes] = takeOptions(trapKeys(table.system), words.slice(first));
  const design = designCalled(table, TRAP, text);
  const trap = withAffliction(table, { ...design, raw: { ...design.raw, ...changes } });
  return { type: 'layTrap', ...trap, rect: readRect(tiles) };
}

function readDeed(deed: TrapAction, all: readonly Word[], { state }: Table): CommandOf<'trap'> {
  const [words, options] = takeOptions(deed === 'disarm' ? DUNGEON_CHECK_FIELDS : [], withoutFiller(all));
  const tile = readTile(words.find(isTile));
  requireNothing(words.filter(isTile).slice(1));
  const names = words.filter((word) => !isTile(word) && !isKeyword(word, 'on'));
  if (!TAKING_NAMES.includes(deed)) requireNothing(names);
  const trap = trapAt(state, tile) ?? refuse(`There is no trap at ${tileText(tile)}.`);
  return {
    type: 'trap',
    deed,
    trap: trap.id,
    targets: names.length > 0 ? readTargets(state, names) : [],
    options,
  };
}

export const TRAP_VERB: OwnVerb<'layTrap' | 'searchTraps' | 'trap'> = {
  example: EXAMPLE,
  help: 'Lays a trap from the workshop. Also: trap search Maren, trap disarm Maren 4,7, and open, spring, reveal, reset, hide or remove.',
  names: true,
  keywords: (table) => [...WORDS, ...writtenAt(table, TRAP).map(nameOf)],
  fields: (system) => [...trapKeys(system), ...DUNGEON_CHECK_FIELDS],
  read([first, ...words], table) {
    if (isKeyword(first, 'lay')) return readLaying(words, table);
    if (isKeyword(first, 'search')) {
      const [names, options] = takeOptions(DUNGEON_CHECK_FIELDS, words, 1);
      return { type: 'searchTraps', targets: readTargets(table.state, names), options };
    }
    const deed =
      TRAP_ACTIONS.find((each) => isKeyword(first, each)) ??
      refuse(`After “trap”, say ${oneOf(WORDS)}${butNot(first)}.`);
    return readDeed(deed, words, table);
  },
};
