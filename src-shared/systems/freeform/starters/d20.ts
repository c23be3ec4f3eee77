import type { Sample } from '../../rules/system/content';

export const SAMPLE: Sample = {
  name: 'Trouble at the Lantern Inn',
  pitch: 'Two travellers, a debt collector and his toughs, and a chandelier that is asking to be swung on.',
  script: `
campaign freeform

field 13x9
paint rock 0,0 to 12,8
paint floor 1,1 to 11,7
scenery table 3,2
scenery table 8,6
scenery pillar 6,2
scenery barrel 11,1 to 11,2

add Brann party hp=24 defence=16 attack=+5 damage=1d8+3 icon=knight at 5,4
add Wick party hp=17 defence=14 attack=+5 damage=1d6+3 range=8 icon=rogue at 3,5
add Collector foes hp=30 defence=14 attack=+4 damage=1d8+2 icon=orc at 8,3
add 2 Tough foes hp=11 defence=12 attack=+3 damage=1d6+1 icon=bandit
place "Tough 1" 6,4
place "Tough 2" 7,6

ability Brann "Second Breath" uses=1 effect="you heal 1d10+2"
ability Collector "Hurl a Bench" recharge=5 range=4 save=dodge dc=13 failed="2d6 damage, prone" saved="half damage" flavour="He has done this before, and the landlord keeps spares."
ability "Tough 1" "Tough 2" Headbutt uses=1 hit="1d4 damage, stunned until the end of its next turn"

note The collector wants forty crowns that neither of you has ever heard of.
init Brann 17
init Collector 14
init Wick 12
init "Tough 1" 8
init "Tough 2" 6
start
`,
};
