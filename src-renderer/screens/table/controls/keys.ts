// The Table's shortcuts. The rest of this folder lets the DM pick a creature by a click or a letter.

export const KEYS = {
  onward: 'N',
  offer: ';',
  endFight: 'Shift+E',
  damage: 'D',
  heal: 'H',
  condition: 'C',
  roll: 'X',
  saves: '$mod+S',
  improvise: '$mod+T',
  typeNext: 'T',
  abilities: 'B',
  cast: 'Shift+S',
  sheet: 'Z',
  paint: 'P',
  measure: 'Q',
  traps: 'Shift+B',
  fit: 'F',
  up: 'Alt+ArrowUp',
  down: 'Alt+ArrowDown',
  add: '+',
  edit: 'E',
  hide: 'V',
  remove: 'Delete',
  giveTurn: 'G',
  initiative: 'I',
  together: '$mod+Shift+T',
  allAttack: '$mod+Shift+A',
  surprise: 'S',
  surpriseParty: 'Shift+P',
  surpriseFoes: 'Shift+F',
  note: 'J',
  temp: 'Shift+H',
  spend: '-',
} as const;

export const PANEL_KEYS = {
  log: 'L',
  notes: '$mod+R',
  order: 'Alt+ArrowLeft',
  side: 'Alt+ArrowRight',
} as const;

export const EXPLORE_KEYS = {
  door: 'O',
  search: 'Shift+L',
  stairs: 'Shift+J',
  key: 'Shift+Y',
  fog: 'Shift+V',
  march: 'Shift+Q',
} as const;

export const SCENE_KEYS = { scene: 'Shift+D', group: 'Shift+K', field: 'Shift+Z' } as const;

export const CLOCK_KEYS = { time: 'Shift+T', day: 'Shift+N', afflict: 'Shift+C' } as const;

export const WAITING_KEYS = { wave: '$mod+G', pause: '$mod+U', resume: '$mod+Shift+U' } as const;

export const SPOILS_KEY = '$mod+L';

export const SECRET_KEY = '$mod+I';
