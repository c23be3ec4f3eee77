/** One monster and one spell of our own writing, in several layouts. */

export const BITE =
  'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing damage.';
export const BELCH =
  'The lurker belches fumes in a 15-foot cone. Each creature in that area must make a DC 12 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.';
export const REEDS = 'The lurker has advantage on Dexterity (Stealth) checks made to hide in reeds.';

/** As it is copied from a PDF of the 2014 layout. */
export const lurkerText = (name = 'Fen Lurker') => `${name}
Large monstrosity, neutral evil
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 14 (+2) 5 (−3) 11 (+0) 6 (−2)
Saving Throws Con +4
Skills Stealth +5
Damage Immunities poison
Condition Immunities poisoned
Senses darkvision 60 ft., passive
Perception 10
Languages Aquan
Challenge 2 (450 XP)
Reed Cloak. The lurker has advantage on Dexterity
(Stealth) checks made to hide in reeds.
Actions
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft.,
one target. Hit: 10 (2d6
+ 3) piercing damage.
Foul Belch (Recharge 5-6). The lurker belches fumes
in a 15-
foot cone. Each creature in that area must make a DC
12 Constitution saving throw, taking 14 (4d6) poi-
son damage on a failed save, or half as much damage
on a successful one.
`;

export const SPARK_TEXT =
  'Each creature in a 15-foot cone must make a Dexterity saving throw. A creature takes 3d8 fire damage on a failed save, or half as much damage on a successful one.';

export const sparkText = (name = 'Marsh Spark') => `${name}
2nd-level evocation
Casting Time: 1 action
Range: Self (15-foot cone)
Components: V, S, M (a pinch of dried
peat)
Duration: Instantaneous
Each creature in a 15-foot cone must make a Dexterity
saving throw. A creature takes 3d8 ﬁre damage on a
failed save, or half as much damage on a successful
one.
At Higher Levels. The damage increases by 1d8 for
each slot level above 2nd.
`;

export const LURKER_CSV = `Name,Size,Type,Alignment,AC,HP,Speed,STR,DEX,CON,INT,WIS,CHA,Saving Throws,Skills,Damage Immunities,Condition Immunities,Senses,Languages,CR,Traits,Actions
Fen Lurker,Large,monstrosity,neutral evil,14,45 (6d10+12),"30 ft., swim 40 ft.",16,12,14,5,11,6,Con +4,Stealth +5,poison,poisoned,"darkvision 60 ft., passive Perception 10",Aquan,2,Reed Cloak. ${REEDS},"Bite. ${BITE} Foul Belch (Recharge 5-6). ${BELCH}"
`;
