import type { Campaign } from './binder';
import { startNote } from './notes';

const TEXT = `This note shows what a note can hold. Click **Write** to see how each part is typed.

## At the ferry

> [!read-aloud]
> A lantern swings over black water. The ferryman holds out one hand, palm up.

> [!secret]
> He drowned years ago. Secret text never reaches the TV.

Dice roll with a click: the crossing takes 2d6 minutes. %%A comment is for you alone.%%

## Links

Type \`[[\` to link to a note, a hero, a foe, a room, an encounter or a roll table. Nothing is called [[Osric the ferryman]] yet, so a click starts that note. A link can have [[Osric the ferryman|other words]], and it follows a rename.

## Clues to find

- [x] The rope is wet at both ends
- [ ] His coins are a century old

| Fare | What it buys |
| --- | --- |
| 2 silver | The crossing |
| A true secret | An answer |

Paste or drop a picture while you write. A tag such as #example is listed at the left.
`;

/** Starts a note that teaches how to write one, and gives its id. */
export const startExampleNote = (campaign: Campaign): string =>
  startNote(campaign, { title: 'How to write a note', text: TEXT });
