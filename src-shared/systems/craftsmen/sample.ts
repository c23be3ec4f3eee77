import type { Sample } from '../../play/system';

export const SAMPLE: Sample = {
  name: 'The Drowned Tollhouse',
  pitch: 'Three heroes have crept up on a goblin toll gang and its ogre. The surprise round is under way.',
  script: `
campaign craftsmen
house centred-rolls on

add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed icon=knight
add Tobbin party dex=7 con=3 armor=B weapon=1d6,dextrous,one-handed,+1 icon=rogue
add Ysolde party int=6 dex=2 con=2 armor=A weapon=1d8,intelligent,two-handed,range10 icon=wizard
add 2 Goblin foes hp=14 dex=4 con=1 armor=B weapon=1d6,dextrous
add "Goblin Slinger" foes hp=12 dex=4 armor=A weapon=1d4,dextrous,range8
add Ogre foes str=5 con=6 armor=C weapon=1d12,strong,two-handed,-1

note The gang has chained the ford shut and is counting its takings. Only the slinger on the roof has seen you.
surprise foes except "Goblin Slinger"
init Tobbin 12
init Ysolde 11
init "Goblin 1" 9
init "Goblin Slinger" 7
init Maren 6
init "Goblin 2" 5
init Ogre 3
start
attack Tobbin "Goblin 1" advantage dice 5,3,2,3
condition "Goblin 1" dazed until Tobbin end
next
`,
};
