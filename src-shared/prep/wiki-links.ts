/** Finds the links in a text: [[Name]], [[Name#Heading|shown as]], and ![[Name]] for something that is shown in place. */

export interface WikiLink {
  /** Where it starts and ends in the text. */
  from: number;
  to: number;
  name: string;
  heading: string;
  /** The words that stand for it, where those are not its name. */
  label: string;
  isEmbedded: boolean;
}

// In a table's cell, the bar of a link is written "\|".
const LINK = /(!?)\[\[([^[\]|#\n]*?)(?:#([^[\]|\n]*?))?(?:\\?\|([^[\]\n]*))?\]\]/g;

export const linksIn = (text: string): WikiLink[] =>
  [...text.matchAll(LINK)].map(
    ({ 0: whole, 1: mark, 2: name = '', 3: heading = '', 4: label = '', index }) => ({
      from: index,
      to: index + whole.length,
      name: name.trim(),
      heading: heading.trim(),
      label: label.trim(),
      isEmbedded: mark === '!',
    }),
  );
