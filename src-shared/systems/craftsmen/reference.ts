/** The game in brief, for the Rules screen. */
export const REFERENCE = Object.entries({
  Stats:
    'Maximum HP is 15 + 3 × Constitution. Prowess is Strength + Dexterity, Might is Strength + Intelligence, Cunning is Dexterity + Intelligence, and Power is all three. Speed is usually 6.',
  Defences:
    'Fortitude, Reflex and Willpower evade at Constitution + half of Strength, Dexterity or Intelligence, rounded down, and mitigate by Constitution. Armor comes from what is worn: type A is 7 evasion and 0 mitigation, B 6 and 1, C 5 and 2, D 4 and 3.',
  'Initiative and surprise':
    'Everyone rolls d6 + Cunning, once. Higher Cunning wins a tie, and then your order does. If anyone is caught off guard, a whole round is played without them first.',
  'The turn':
    'One standard, one move and one minor action, and any number of free ones. A greater action can be spent as a lesser. A full action takes both the standard and the move. A door takes a minor action. Outside a fight every ability can be used, and no actions are counted.',
  Attacking:
    'Roll 3d6 + the attack’s stat, and hit on the target’s evasion or more. Damage is the hit die + the stat, less mitigation, and never below 0. Melee usually goes against Armor, and projectiles against Reflex.',
  'Solid and critical hits':
    'A hit that shows a pair is solid: its damage dice count as their maximum. A triple always hits and is critical: roll damage, then add a solid hit’s damage without the stat. Three ones always miss.',
  Advantage:
    '+2 accuracy against a foe that is dazed, stunned, helpless or unaware of you (it is surprised, or you are hidden or stealthed), prone to your melee attack, or threatened by you and by an ally who is not next to you. You can grant or deny it on any attack.',
  'Cover and concealment':
    'You choose the penalty, usually −2 to −6. Cover hinders attacks at range; concealment hinders all. Retcon points out a target that is only partly in sight.',
  'Distance and sight':
    'A tile is 5 feet. Distance is the greater of the columns and the rows between the nearest tiles, so diagonals cost 1. Walls, shut doors, rock and tall scenery block sight.',
  Movement:
    'A move action covers the creature’s speed, a step at a time, through allies but not foes, and ends on a free tile. Each step out of difficult terrain or water costs 2. No step cuts the corner of a wall.',
  Shifting:
    'One tile for a whole move action, provoking nobody. A creature can shift into difficult terrain but not out of it, and not at all while slowed.',
  'Attacks of opportunity':
    'A melee weapon, or training in unarmed combat, threatens the adjacent tiles. Stepping from one, attacking at a range of 3 or more, or picking up a weapon there offers the foe a basic attack. It gets one between its turns, and none on a creature that it is unaware of.',
  'Forced movement':
    'A push goes in a straight line, and a pull ends beside the puller. Either provokes nobody, and stops at a wall, a creature or the edge of a chasm. Going over a ledge is a fall.',
  Grappling:
    'The captive cannot take move actions, loses 2 Armor evasion and mitigation, and is marked. The captor is slowed and drags it along. The hold ends on an escape, a shove or a release, when the captor cannot act, or when the two are parted.',
  'Lifting and throwing':
    'One hand carries 60 + 7 × Strength pounds and two hands 125 + 15 × Strength, or 50 more while slowed. Anything carried unslowed can be thrown. Light is 1d8 with Dexterity; medium 1d10 with Prowess at −1; heavy 1d12 with Strength at −2. A large object attacks everyone where it lands, and then occupies those tiles.',
  Stealth:
    'A stealthed creature has advantage and cannot be targeted. Each move or attack rolls Dexterity − d10, and below 0 it is noticed. A whole turn out of every foe’s sight makes it stealthed again.',
  Checks:
    '3d6 − 8 + the stat without gear, against a difficulty; a tie succeeds. For a specialist 5 is easy, 8 medium and 11 hard. For anyone else they are 0, 3 and 6.',
  Dying:
    'A foe dies at 0 HP. A hero flees the light, and rolls a d6 each turn: 1 to 3 loses a point, 6 gains one. She dies below minus half her maximum, rounded down, and wakes prone above 0.',
  'True damage and damage types':
    'True damage is never mitigated and gains nothing from gear, though under a Hit line it still needs the hit. Damage with no type is physical. Resistance and vulnerability are set on each sheet, and count before mitigation.',
  Areas:
    'Radius X is every tile within X of the user. Area X within Y is an X by X square no more than Y away. Blast X by Y is X wide and Y long, from beside the user, and X must be odd or even as the user’s size is. One roll serves all, and only foes are caught unless the ability says otherwise.',
  Abilities:
    'At-will abilities have no limit. Encounter abilities return after the fight and dailies with a new day. One d6 at the start of the turn recharges every spent ability whose number it reaches. A reliable one is not spent by a miss. One stance replaces another.',
  'Item levels and heirlooms':
    'Each level of armor adds 1 to its evasion, its mitigation and Constitution. Each level of the main weapon adds 1 to its stat and to all but true damage, the off hand’s too. An off-hand weapon’s own level adds nothing. An heirloom stays at level 0 and takes these from a companion item.',
  Hands:
    'A one-handed or main-handed weapon gains +1 accuracy while the other hand is empty. Striking with two weapons at once adds both accuracies and −2, and the off-hand dice drop a size. A weapon with Load must be reloaded after each attack.',
  'Outside combat':
    'Interpersonality, Trickery, Survival, Education and a profession each roll 3d6 − 8 + the stat. The roll must meet a difficulty or each listener’s stat, and listeners do not roll. Award points for tasks well done: every three earn a non-combat ability.',
  Difficulty:
    'For a specialist, 5 is easy, 8 medium and 11 hard. For someone with 0 in the stat, 0 is easy, 3 medium and 6 hard. With a stat of 5 or of 0, those succeed on 83.8%, 50% and 16.2% of rolls. Gear never counts against a difficulty.',
  Scenes:
    'A diplomatic encounter favours Interpersonality and Trickery, and an obstacle Acrobatics and Survival. Have no one solution in mind, and do not make a very hard scene the only way on. A failed Intimidate often starts a fight.',
}).map(([title, text]) => ({ title, text }));
