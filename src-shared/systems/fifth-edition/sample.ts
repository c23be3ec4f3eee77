import type { Sample } from '../../rules/system/content';

export const SAMPLE: Sample = {
  name: 'The Toll at Harrow Ford',
  pitch:
    'Four heroes of third level, a bugbear who charges by the head, and his goblins bunched just right for a spell.',
  script: `
campaign 5e

field 16x10
paint water 7,0 to 8,3
paint water 7,6 to 8,9
scenery pillar 10,2
scenery barrel 13,6 to 13,7

add Brom party class=fighter level=3 at 6,4
add Ilse party class=wizard level=3 at 4,5
add Odile party class=cleric level=3 at 5,5
add Fen party class=rogue level=3 at 4,3
add Bugbear foes at 7,4
add 3 Goblin foes
place "Goblin 1" 11,4
place "Goblin 2" 12,5
place "Goblin 3" 11,6
add Wolf foes at 10,5

note The toll is ten gold a head. He counts the mule twice.
init Brom 18
init Ilse 15
init Bugbear 14
init Fen 13
init "Goblin 1" 11
init "Goblin 2" 10
init "Goblin 3" 9
init Odile 8
init Wolf 6
start
`,
};
