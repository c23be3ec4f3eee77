/** The traits of a plain melee fighter in each game. */
export const FIGHTERS: Record<string, string> = {
  craftsmen: 'hp=6 str=4 weapon=1d10,strong',
  'detailed-scale': 'hp=6 level=4 primary=longsword',
  soterion: 'hp=6 attack=5 dv=3',
  'shape-shifter': 'hp=6 str=3 weapon=1d8',
  freeform: 'hp=6 attack=+3 damage=1d8',
  '5e': 'hp=6 attack=3 damage=1d8',
};
