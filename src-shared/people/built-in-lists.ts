/** What an NPC is made up from, until the DM has tables of their own. */

const rows = (text: string): string[] => text.trim().split('\n');

export const GIVEN_NAMES =
  `Alder Anwen Bartle Berrin Brisa Cadoc Corvin Dagny Delphine Dunstan Edda Emeric Fenna Folke
Garrick Gisla Hamon Hesper Idony Ivo Jessamy Joss Kerensa Lorcan Lysa Mabry Merrit Nessa Orla Osric Perrin Quilla Rafe
Sabeth Sorrel Tamsin Ulric Vesna Wendel Yorath`.split(/\s/);

export const FAMILY_NAMES =
  `Applegarth Ashdown Barleycorn Blackmere Bramble Candlewick Coldwater Crake Dunmore Eastfold
Fairweather Fallow Flint Gannet Greaves Harrow Hollis Inkpen Kettle Larkin Longacre Marl Mossop Nettle Oakhanger Pennywell
Pike Quarrie Redfern Rook Saltby Sedge Tallow Thorne Underhay Varley Wainwright Whitlock Woad Yarrow`.split(
    /\s/,
  );

export const LOOKS = rows(`
Tall and stooped, with ink on both cuffs
A broken nose and a spotless collar
Grey braids wound twice around the head
Sunburnt, peeling and cheerful about it
A fine coat, cut for someone larger
One eyebrow split by an old scar
Flour in every crease of the clothes
Small and quick, with a ring on each finger
Broad as a door, with tiny spectacles
A shaved head and a long green scarf
Muddy to the knee, whatever the weather
Freckled, gap-toothed and never still
Hollow cheeks and very bright eyes
A soldier's boots under a farmer's smock
Burn marks up both forearms
A hat with three feathers, all broken
Pale, and wrapped in too many shawls
A wooden hand, carved with ivy
Round and rosy, smelling of cloves
Blue tattoos of fish around the neck
Black hair with one white lock
Leans on a stick, but does not limp
Keys of every size on a rope belt
Mourning clothes, faded to brown
A gold tooth, shown as often as possible
Barefoot, with a splendid silver brooch
Red-eyed, as if just woken
A ferret looks out of one sleeve
Weathered as a gatepost
Very young, under a very old helmet
Patched all over, in careful stitches
An eyepatch with an eye embroidered on it
Oiled curls and bitten nails
Long-limbed, and ducks under every beam
A leather apron full of small tools
Fingers stained purple with dye
A fresh bruise, badly powdered over
Straight-backed, in plain undyed wool
Half an ear missing, and an earring in the rest
A sprig of rosemary behind one ear`);

export const VOICES = rows(`
Whispers, so that everyone leans in
Booms, and then apologises
Answers each question with another
Never quite finishes a sentence
Slow, as if paying for each word
Calls everyone cousin
Laughs just before bad news
Clipped, like someone giving orders
Quotes a grandmother on every subject
Hoarse, with a small dry cough
Repeats your last words before answering
Uses long words, slightly wrongly
Hums while others talk
Counts off each point on the fingers
Sighs before every answer
Fast and breathless, with no full stops
Gravely polite, even in anger
Talks with a full mouth
Swears by a different saint each time
Flat and bored, until money comes up
Gets every name a little wrong
Sing-song, as if to a child
Says we, and never I
Mutters a second opinion aside
Warm and low, like an old friend
Whistles on every s
Compares everything to fishing
Looks over one shoulder between sentences
Starts each story much too early
One word at a time, where one will do
Agrees warmly, and then says but
Nasal, and corrects small mistakes
Shouts, being rather deaf
Flatters without a pause
Leaves long silences, and watches you fill them
Puts on a noble accent, which slips
Offers a wager on everything
Speaks to the shortest person present
Chuckles at jokes that nobody made
Ends with and that's the truth`);

export const WANTS = rows(`
To pay off a debt before the month is out
News of a brother who went north
To be taken seriously, just once
A quiet way out of town
To see a rival shamed in public
A cure for a sick child
To buy back the family's mill
Someone to carry a letter, unread
To marry above their station
A seat on the council
To learn what is under the old well
One good night's sleep
To get a stolen heirloom back
An apprentice worth teaching
To be rid of a lodger
A pardon for an old friend
To see the sea
Proof that the monster was real
To keep the party here one more night
To have the party gone by morning
A buyer who asks no questions
To be in a song
An escort to a grave in the hills
To win this year's fair
Protection from the tax collector
To find out who sends the flowers
A rare herb from the marsh
To end a feud without saying sorry
To join the party
The name of an informer
To have the bridge mended
A second chance with an estranged daughter
To learn to read, without anyone knowing
Revenge for a burnt barn
A witness who will say the right thing
To break a betrothal
To find a dog that ran into the woods
A blessing that the priest has refused
To be owed a favour by someone dangerous
For everything to stay exactly as it is`);

export const SECRETS = rows(`
Lives under a dead person's name
Reports on strangers to the local lord
Deserted on the eve of a battle
Hides a fugitive in the loft
Started the fire that everyone still talks of
Is heir to a title, and does not want it
Owes the smugglers more than a house is worth
Has another family two towns away
Saw the murder, and was seen
Passes false coins, a few at a time
Leaves food in the woods for something
Was paid to delay the party
Knows a way under the walls
Has not aged in thirty years
Robbed a grave, and now hears knocking
Writes the rude verses on the temple door
Is going blind, and hides it well
Belongs to a forbidden cult, and wants to leave
Let a friend hang for their crime
Keeps a fortune under the hearth
Is penniless, and it is all borrowed
Wakes far from home after each full moon
Reads every letter that passes through
Once rode with the bandits, who remember
Forged the will
Is in love with the party's enemy
Promised a firstborn to someone at a crossroads
Has half of a map sewn into a coat
Is being blackmailed by a neighbour
Can work a little magic, and fears it
Sold the real relic years ago
Knew the parent of one of the heroes
Is slowly poisoning a relative
Never did the deed that made their name
Pays for the orphanage by theft
Dreams of things a day before they happen
Moved the boundary stones
Has a key to the gaol
Knows that the missing person left willingly
Has nothing to hide, and is ashamed of it`);
