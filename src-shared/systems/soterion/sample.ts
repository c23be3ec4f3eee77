import type { Sample } from '../../rules/system/content';

export const SAMPLE: Sample = {
  name: 'The Salt Weighhouse',
  pitch:
    'Smugglers are loading stolen salt. Their lookout is watching the wrong door, and Wren is right behind him.',
  script: `
campaign soterion

field 15x10
paint rock 0,0 to 14,9
paint floor 1,1 to 13,7
paint floor 2,8 to 3,9
paint water 12,1 to 13,7
paint difficult 8,6 to 10,7
scenery pillar 4,2
scenery pillar 9,2
scenery crate 10,1 to 11,1
scenery barrel 1,1 to 1,2
scenery table 7,1

add Odile party hp=26 armor=chain weapon=Broadsword group=sword dv=4 ag-mod=1 health-mod=2 icon=knight at 5,6
create Odile ag=14 madx=12 health=17 kng=9 lng=10 cg=12 pl=13 pb=9 ps=18 level=7 aristocrat guild=Warden guild-skills="Second Attack, Bash Door, Intimidate" subclass-skills=Appraise
add Wren party hp=18 armor=leather weapon=Knife ag-mod=2 init-bonus=2 appraisal-kit=good icon=rogue at 4,4
create Wren ag=17 madx=15 health=11 kng=11 lng=10 cg=14 pl=10 pb=8 ps=10 level=7 guild=Prowler guild-skills="Backstab, Balance, Bluff, Appraise, Climb" subclass-skills="Animal Empathy, First Aid"
ability Wren Climb attribute=ag easy="a rope" difficult="a brick wall" heroic="wet stone" results="0: up at a crawl; 10: up without a sound"
pay Odile drachma=640 copper=50 for="a broadsword and mail"
add Lookout foes hp=14 health=10 armor=hardened attack=4 defense=5 ag-mod=2 weapon=Cudgel group=blunt dv=2 cg=9 icon=bandit at 5,4
add "Salt Boss" foes hp=28 health=15 armor=studded attack=8 second=5 defense=4 weapon=Boathook group=pole dv=3 range=2 level=6 cg=13 cg-mod=1 icon=orc at 9,4
add Mastiff foes hp=10 health=8 stature=small attack=5 ag-mod=1 weapon=Bite dv=2 cg=16 icon=wolf at 7,6
ability "Salt Boss" "Hook and Haul" recharge=5 range=2 hit="1[W] damage, pull 1" flavour="He lands men as he lands barrels."
ability Lookout "Fistful of Salt" uses=1 range=1 save=ag dc=21 failed="blind until the end of its next turn"
ability Mastiff "Bowl Over" uses=1 hit="1[W] damage, prone"

face Lookout east
notice foes dice 3,4,2,6,5,4,7,3,3
init Wren 19
init Odile 16
init "Salt Boss" 15
init Mastiff 11
init Lookout 8
start
`,
};
