/** A legendary monster as it comes out of a PDF, with its lines hard-wrapped. */
export const BOSS = `Bellwright of the Fen
Large undead, lawful evil
Armor Class 16 (natural armor)
Hit Points 105 (14d10 + 28)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 15 (+2) 11 (+0) 16 (+3) 14 (+2)
Saving Throws Con +5, Wis +6
Skills Perception +6
Damage Resistances cold
Damage Immunities poison
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 16
Languages Common
Challenge 7 (2,900 XP)
Legendary Resistance (1/Day). If the bellwright fails a
saving throw, it can choose to succeed instead.
Sodden Hymn. Candles gutter and milk sours wherever
the bellwright hums, for 1d4 hours.
Actions
Multiattack. The bellwright makes two clapper attacks.
Clapper. Melee Weapon Attack: +7 to hit, reach 10 ft.,
one target. Hit: 13 (2d8 + 4) bludgeoning damage.
Drowning Peal (Recharge 5-6). The bellwright rings out in
a 30-foot cone. Each creature in that area must make a
DC 14 Constitution saving throw, taking 21 (6d6) thunder
damage on a failed save, or half as much damage on a
successful one.
Legendary Actions
The bellwright can take 3 legendary actions, choosing
from the options below.
Swing. The bellwright makes one clapper attack.
Knell (Costs 2 Actions). One creature within 30 feet of
the bellwright must succeed on a DC 14 Wisdom saving
throw or be frightened until the end of its next turn. Its
shadow points toward the fen from then on.`;
