/** Brings what a released Retcon stored up to today's format. Stored records are never rewritten, so this runs as they are read. */

import type { LogRecord } from '../log/records';
import type { Upgrade } from '../log/upgrade';
import type { RuleSystem } from '../rules/system/system';
import { fromFormat1 } from './format-1';

/** Entry n turns a record of format n + 1 into one of format n + 2. It needs the game, to read what was stored as text. */
export const UPGRADES: readonly ((system: RuleSystem, record: LogRecord) => LogRecord)[] = [fromFormat1];

export const upgradesFor = (system: RuleSystem): Upgrade[] =>
  UPGRADES.map((upgrade) => (record) => upgrade(system, record));
