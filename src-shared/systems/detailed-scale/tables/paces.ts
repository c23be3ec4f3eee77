/** The table of movement rates. */

export interface Pace {
  key: string;
  name: string;
  yards: number;
  /** A point is five feet, or one tile. */
  points: number;
}

export const PACES: readonly Pace[] = [
  { key: 'crawl', name: 'Crawl', yards: 2, points: 1 },
  { key: 'sneak', name: 'Sneak', yards: 3, points: 2 },
  { key: 'cautious', name: 'Cautious walk', yards: 5, points: 3 },
  { key: 'walk', name: 'Normal walk', yards: 7, points: 4 },
  { key: 'brisk', name: 'Brisk walk', yards: 10, points: 6 },
  { key: 'quickmarch', name: 'Quickmarch', yards: 16, points: 10 },
  { key: 'jog', name: 'Jog', yards: 22, points: 13 },
  { key: 'run', name: 'Run', yards: 35, points: 21 },
  { key: 'sprint', name: 'Sprint', yards: 43, points: 26 },
];

export const COMBAT_MOVE = 4;
export const BRISK_WALK = 6;
export const SPRINT = 26;
