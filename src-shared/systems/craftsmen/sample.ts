import type { Sample } from '../../rules/system/content';

export const SAMPLE: Sample = {
  name: 'The Drowned Tollhouse',
  pitch: 'Three heroes have crept up on a goblin toll gang and its ogre. The surprise round is under way.',
  script: `
campaign craftsmen
house centred-rolls on

field 17x13
paint rock 0,0 to 16,12
paint floor 1,1 to 10,9
paint floor 4,10 to 6,12
paint floor 11,4
paint floor 12,2 to 15,7
door 11,4 11,5
paint water 1,7 to 2,9
paint difficult 8,8 to 10,9
height 1 1,1 to 3,2
scenery pillar 3,4
scenery pillar 8,2
scenery pillar 8,6
scenery barrel 10,1 to 10,2
scenery table 14,5
scenery crate 15,2

add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed,name:Greataxe icon=knight at 5,9
add Tobbin party dex=7 con=3 armor=B weapon=1d6,dextrous,one-handed,+1,thrown5,name:Dirk icon=rogue at 4,9
add Ysolde party int=6 dex=2 con=2 armor=A weapon=1d8,intelligent,two-handed,range10,name:Staff icon=wizard at 5,10
add Goblin foes hp=14 dex=4 con=1 armor=B weapon=1d6,dextrous at 3,5
set Goblin name="Goblin 1"
add Goblin foes at 9,4
add "Goblin Slinger" foes hp=12 dex=4 armor=A weapon=1d4,dextrous,range8,load-minor,name:Sling at 2,1
add Ogre foes str=5 con=6 armor=C size=2 weapon=1d12,strong,two-handed,-1,name:Toll-bar vulnerable="fire 3" at 5,3

ability Maren Cleave usage=encounter needs=melee area="radius 1" hit="1[W] damage" miss="half damage"
ability Tobbin Riposte usage=encounter trigger=is-missed needs=melee hit="1[W] damage"
ability Ysolde Cinders usage=daily area="area 3 within 10" attack=intelligence vs=reflex hit="2d6 fire damage" zone="1d4 true fire damage" lasts="for 2 rounds"
ability Ogre Sweep recharge=5 area="blast 2 by 2" hit="1[W] damage, push 1, prone"
ability "Goblin 1" "Goblin 2" "Low Blow" usage=encounter needs=melee hit="1[W] damage, slowed until the end of its next turn" flavour="It goes for the knees, being nearer to them."
ability "Goblin Slinger" "Pot of Embers" usage=encounter range=6 attack=dexterity vs=reflex hit="1d4 fire damage" flavour="It was meant for the soup."

note The gang has chained the ford shut and is counting its takings. Only the slinger on the ledge has seen you.
surprise foes except "Goblin Slinger"
init Tobbin 12
init Ysolde 11
init "Goblin 1" 9
init "Goblin Slinger" 7
init Maren 6
init "Goblin 2" 5
init Ogre 3
start
move Tobbin to 4,6
attack Tobbin "Goblin 1" advantage dice 5,3,2,3
condition "Goblin 1" dazed until Tobbin end
next
`,
};
