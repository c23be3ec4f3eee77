/** Adventures in the styles in which they are printed. */

export const BARROW = `# The Salt Barrow

The tide has opened a king’s grave.

## Rumours

1. The king was buried alive.
2. Nobody has come back.

## 1. Guard Room

> Salt crusts the walls.
>
> Something chews in the dark.

Three **ghouls** crouch here. The ghouls from area 4 hear any fight.

**Treasure.** 2d6 × 10 gp and the [[Salt Key]].

## 2. Well

*A cold draught rises from a well.*

1d4 giant rats nest in it, under a statue of a wolf.

| d4 | In the bucket |
| --- | --- |
| 1-3 | Brine |
| 4 | A ring |

## 3. Cells

> [!secret] The prisoner
> He is the king’s heir.

> [!read-aloud]
> Six doors hang open.

Two of the [[Cultist]]s keep watch, with 2 **brine hounds**.

### Tactics

They run.

## 4. Crypt

A ghast and 2 wolves wait by the tomb. When it is opened, read:

> The king sits up.

### 4a. Alcove

> A candle burns here.

## Rooms 5-6: Stores

Each holds a skeleton.

## Conclusion

The tide comes back.
`;

export const BREWED = `# Tower of Gulls

{{note
##### Running it
Keep the wind blowing.
}}

## Level 1

### Area 1: Gate

{{descriptive
The gate bangs in the wind.
}}

{{note
The bar is rotten.
}}

\\page

### Area 2: Roost

{{descriptive Feathers lie everywhere.}}

Four harpies roost here.

#### Treasure

- A silver comb

## Level 2: The Lamp

### Area 1: Stair

A **gull wight** waits.

### Area 2: Lamp

It is dark.

## Appendix

{{monster,frame
## Gull Wight
*Medium undead, neutral evil*
___
**Armor Class** :: 12
**Hit Points** :: 22 (4d8 + 4)
**Speed** :: 30 ft.
___
|STR|DEX|CON|INT|WIS|CHA|
|:---:|:---:|:---:|:---:|:---:|:---:|
|12 (+1)|14 (+2)|12 (+1)|8 (-1)|10 (+0)|8 (-1)|
___
**Challenge** :: 1 (200 XP)
### Actions
***Beak.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 5 (1d6 + 2) piercing damage.
}}
`;

export const ONE_PAGE = `The Mill
========

**1. Yard.** *Mud, and a broken cart.*

**2. Wheel.** It turns by itself.
**3. Loft.** 2-8 bats sleep here.

Treasure: a sack of flour.
`;
