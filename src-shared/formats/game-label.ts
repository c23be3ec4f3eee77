/** What tells a game's file from others. It stands apart from the reader, whose YAML library is loaded only on demand. */

import { refuse } from '../util/refusal';

export const GAME_EXTENSION = 'yaml';
/** What a file chooser accepts. */
export const GAME_EXTENSIONS = '.yaml,.yml,.json,.txt';
export const GAME_FORMAT = 1;
export const MOST_GAME_BYTES = 4 * 2 ** 20;

export const isGameText = (text: string): boolean =>
  /(?:^|[{,])[^\S\r\n]{0,80}["']?retcon["']?[^\S\r\n]{0,80}:\s{0,80}["']?game\b/im.test(text);

export function checkGameSize(bytes: number): void {
  if (bytes > MOST_GAME_BYTES)
    refuse(`It is larger than ${MOST_GAME_BYTES / 2 ** 20} MB, the most that a game’s file can be.`);
}
