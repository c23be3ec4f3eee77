export const SCREENS = [
  { id: 'table', label: 'Table', keys: '$mod+1' },
  { id: 'history', label: 'History', keys: '$mod+2' },
  { id: 'party', label: 'Party', keys: '$mod+3' },
  { id: 'bestiary', label: 'Bestiary', keys: '$mod+4' },
  { id: 'encounters', label: 'Encounters', keys: '$mod+5' },
  { id: 'dungeons', label: 'Dungeons', keys: '$mod+6' },
  { id: 'loot', label: 'Loot', keys: '$mod+7' },
  { id: 'workshop', label: 'Workshop', keys: '$mod+8' },
  { id: 'notes', label: 'Notes', keys: '$mod+9' },
  { id: 'deleted', label: 'Deleted', keys: '$mod+Shift+D' },
  { id: 'rules', label: 'Rules', keys: '$mod+,' },
  { id: 'campaigns', label: 'Campaigns', keys: '$mod+O' },
] as const;
export type Screen = (typeof SCREENS)[number]['id'];
