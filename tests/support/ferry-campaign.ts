/** A small vault with the plan for a night, and the adventure that the plan leads to. */

import { png } from './map-files';

/** Each of these stands in the vault or the adventure, and is for the DM alone. */
export const FERRY_SECRETS = [
  'smuggler',
  'passage south',
  'Abbess Vael',
  'forged',
  'from the crypt',
  'paid to forget',
  'stolen',
  'Drowned Chapel',
  'former bell-ringers',
];

export const FERRY_VAULT = {
  'Game night 1.md': `## Scenes

1. At [[Saltmarsh Ferry]] they hear one of the [[Rumours]].
2. [[Brother Hask]] hands over [[The sealed letter]].
3. On to [[The Drowned Chapel]], or to [[Gull Point]].

## Clues

- [ ] Wet footprints lead inland %%from the crypt%%
- [ ] The ferryman was paid to forget #secret
- [ ] The bell has no clapper
`,
  'People/Brother Hask.md': `---
type: npc
aliases: [Hask]
look: A grey monk with tar on his sleeves
want: A passage south
secret: He is a smuggler
place: "[[Saltmarsh Ferry]]"
portrait: "![[hask.png]]"
---
He waits for the last boat. #clergy
`,
  'Places/Saltmarsh Ferry.md': `---
type: place
stock: "Storm lantern: 3 gold × 2"
---
> Reeds hiss around a tarred landing.

## Rumours

| d4 | Rumour |
| --- | --- |
| 1-2 | The bell rings at low tide. %%It was stolen.%% |
| 3-4 | The bell rings before a death. %%It was stolen.%% |
`,
  'Places/Gull Point.md': '---\ntype: place\n---\nNothing but wind.\n',
  'Handouts/The sealed letter.md': `---
type: handout
---
Come before the spring tide. Signed, [[Abbess Vael|a friend]].

> [!secret]
> [[Brother Hask]] forged it.
`,
  'Art/hask.png': png(4, 4),
};

export const FERRY_ADVENTURE = `# The Drowned Chapel

The sea took the chapel in one night.

## 1. Porch

> Weed hangs from the lintel.

3 ghouls, the former bell-ringers, crouch in the shallows.

## 2. Nave

> The pews float in rows.

## 3. Vestry

> Robes sway under the water.

**Treasure.** A silver censer.

## 4. Bell Stair

> A rope goes up into the dark.

## 5. Belfry

> The frame is empty.

## 6. Crypt

> One tomb is dry.

[[Brother Hask]] keeps his cargo in it.
`;
