import type { Sample } from '../../rules/system/content';

export const SAMPLE: Sample = {
  name: 'Wolves at the Charcoal Kilns',
  pitch:
    'A poacher has loosed his pack on three travellers. One is down and bleeding, and a druid has a window to use.',
  script: `
campaign shape-shifter

field 16x11
paint water 0,8 to 3,10
paint difficult 9,7 to 12,9
scenery tree 2,1
scenery tree 6,0
scenery tree 14,8
scenery boulder 11,2
scenery brazier 7,3
scenery brazier 5,8

add Oriel party hp=14 str=1 dex=2 ac=3 weapon=dagger icon=elf at 5,5
add Hadrec party hp=20 str=3 ac=4 weapon=two-handed-sword icon=knight at 7,6
add Pell party hp=8 dex=3 weapon=missile icon=archer at 6,4
add Wolf foes hp=9 str=1 dex=2 weapon=1d6 group="the pack" group-mod=2 at 9,4
set Wolf name="Wolf 1"
add Wolf foes at 8,6
add Poacher foes hp=13 dex=2 ac=3 weapon=1d6,missile icon=bandit at 13,4

ability Oriel "Bear Shape" uses=1 self hit=2 bonus=3 ac=1 rounds=3 text="She drops to all fours and keeps growing."
ability Oriel "Green Mending" when=after-action uses=2 per=rest heal=1d8+1
ability Hadrec "Shield the Line" when=pre-encounter uses=1 self ac=1 lasts=fight
ability Pell "Keen Ears" when=before-initiative uses=1 self init=4
ability Poacher Snare when=after-action uses=1 condition=snared rounds=2
ability "Wolf 1" "Wolf 2" "Drag Down" uses=1 hit="1[W] damage, prone" text="It takes hold of a cloak and backs away."

note The kilns are still warm, and the burners are nowhere to be seen.
use Hadrec "Shield the Line"
start
use Pell "Keen Ears"
next dice 10,8,4,15,16
attack Poacher Pell dice 14,4
next
use Poacher Snare Hadrec
next
move "Wolf 1" to 7,4
attack "Wolf 1" Pell dice 16,5
next
attack "Wolf 2" Hadrec dice 1,5
next
`,
};
