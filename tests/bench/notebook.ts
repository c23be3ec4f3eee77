import { upperFirst } from 'es-toolkit';
import { notesOf, type Note } from '#shared/prep/notes';
import { withAllLinksRecorded } from '#shared/search/links';
import { holdingsOf } from '../support/holdings';
import { gameFrom, LONG_FIGHT, seededRoller } from './games';

const LENGTH = 1500;
const COMMON = 'the and of a to in is that with for they her road gate stone river old north goblin'.split(
  ' ',
);
const SYLLABLES = 'an bar cor den el fen gor hal ir ka lo mar nor os pel qui ren sto tur ul ven wy'.split(
  ' ',
);
const FOLDERS = ['People', 'People/Town', 'Places', 'Places/Wilds', 'Lore', 'Plots'];

/** A fight, and notes of about 1,500 characters with five links each: one to a hero and four to other notes. */
export function gameWithNotes(count: number) {
  const game = gameFrom(LONG_FIGHT);
  const roll = seededRoller();
  const any = (words: string[]) => words[roll(words.length) - 1];
  const rareWord = () => Array.from({ length: 1 + roll(2) }, () => any(SYLLABLES)).join('');
  const titles = Array.from({ length: count }, (_, nth) => `${upperFirst(rareWord())} ${rareWord()} ${nth}`);

  function paragraph(link: string) {
    let text = `[[${link}]]`;
    while (text.length < LENGTH / 5 - 10) text += ` ${roll(2) === 1 ? any(COMMON) : rareWord()}`;
    return `${text}.`;
  }

  const notes = titles.map((title, nth): Note => ({
    id: `p0.${nth}`,
    title,
    text: [
      `## ${title}`,
      ...[`Hero ${roll(4)}`, any(titles), any(titles), any(titles), any(titles)].map(paragraph),
      `#${any(SYLLABLES)}`,
    ].join('\n\n'),
    about: null,
    folder: any(FOLDERS),
    ...(nth < 3 && { pinned: true }),
  }));
  notesOf(game).put('Import', ...withAllLinksRecorded(holdingsOf({ game }), notes));
  return game;
}
