/** Finds %%comments%%. One may span paragraphs, so comments are taken out before the Markdown is parsed. */

import { FENCE } from './wiki-links';

/** What stands in the place of a comment: its number, between two code points that Unicode keeps out of all text. */
export const COMMENT_MARK = /\uFDD0(\d+)\uFDD1/g;

export const withoutMarks = (text: string): string => text.replace(COMMENT_MARK, '');

/** Gives the text with a mark for each comment, and the comments. One that is never closed runs to the end. */
export function markComments(source: string): { text: string; comments: string[] } {
  const comments: string[] = [];
  const markOf = (comment: string): string => `\uFDD0${comments.push(comment) - 1}\uFDD1`;
  const clean = source.replace(/\r\n?/g, '\n').replace(/[\uFDD0\uFDD1]/g, '');
  if (!clean.includes('%%')) return { text: clean, comments };

  let text = '';
  let openFence = '';
  let open: string | null = null;
  for (const line of clean.split(/(?<=\n)/)) {
    const [, fence = '', rest = ''] = (open === null && FENCE.exec(line)) || [];
    if (openFence !== '') {
      // Diagrams have %% at the start of a line, with none to close it.
      text += line.replace(/%%.*?(?:%%|$)/gm, markOf);
      if (fence.startsWith(openFence) && rest.trim() === '') openFence = '';
      continue;
    }
    for (const part of line.split(/((?<!`)%%|%%(?!`))/)) {
      if (open === null && part === '%%') open = part;
      else if (open === null) text += part;
      else if (part !== '%%') open += part;
      else {
        text += markOf(open + part);
        open = null;
      }
    }
    openFence = open === null ? fence : '';
  }
  return { text: open === null ? text : text + markOf(open), comments };
}
