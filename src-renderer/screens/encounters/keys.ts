export const KEYS = {
  fight: 'N',
  scene: 'Shift+N',
  back: 'B',
  run: '$mod+Enter',
  addFoes: '+',
  addWave: 'Shift+W',
  addApproach: 'A',
  rollAgain: 'G',
} as const;
