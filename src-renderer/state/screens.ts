import type { RuleSystem } from '#shared/rules/system/system';

/** `group` is what the DM is doing there, by which the rail is divided. */
export const SCREENS = [
  { id: 'table', label: 'Table', keys: '$mod+1', group: 'Play' },
  { id: 'history', label: 'History', keys: '$mod+2', group: 'Play' },
  { id: 'party', label: 'Party', keys: '$mod+3', group: 'Play' },
  { id: 'bestiary', label: 'Bestiary', keys: '$mod+4', group: 'Prepare' },
  { id: 'encounters', label: 'Encounters', keys: '$mod+5', group: 'Prepare' },
  { id: 'dungeons', label: 'Dungeons', keys: '$mod+6', group: 'Prepare' },
  { id: 'loot', label: 'Loot & tables', keys: '$mod+7', group: 'Prepare' },
  { id: 'workshop', label: 'Workshop', keys: '$mod+8', group: 'Prepare' },
  { id: 'game', label: 'Game', keys: '$mod+Shift+G', group: 'Prepare' },
  { id: 'notes', label: 'Notes', keys: '$mod+9', group: 'Look up' },
  { id: 'rules', label: 'Rules', keys: '$mod+,', group: 'Look up' },
  { id: 'deleted', label: 'Deleted', keys: '$mod+Shift+D', group: 'Look up' },
  { id: 'campaigns', label: 'Campaigns', keys: '$mod+O', group: null },
] as const;

/** Going to this id opens the Loot screen at its roll tables. */
export const TABLES_TAB = 'tables';

export type Screen = (typeof SCREENS)[number]['id'];

/** Only a game that the DM defines has the Game screen. */
export const screensOf = (system?: RuleSystem): (typeof SCREENS)[number][] =>
  SCREENS.filter(({ id }) => id !== 'game' || system?.definable);

/** The id of the Game screen's draft, which the rail marks. */
export const GAME_DRAFT = 'game';
