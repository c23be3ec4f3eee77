import type { Chooser } from '../random-play';

/** What one system adds to the random evenings. Each is the default export of a file named after the system's id. */
export interface Flavour {
  /** Lines played before the evening, when Ada, Bram and three wolves are at the table. */
  setup?: string;
  /** The options that an action cannot do without, by its key. */
  options?: Record<string, string>;
  /** The actions that take a path. */
  walking?: string[];
  /** A line that only this game has. */
  line?(choose: Chooser): string;
  /** A line that changes the rules, in a game that the DM defines. */
  change?(choose: Chooser): string;
  /** The evenings must log each of these a few times, or they have not reached what is particular to the game. */
  mustTell: RegExp[];
}

const FLAVOURS = import.meta.glob<Flavour>(['./*.ts', '!./index.ts'], { eager: true, import: 'default' });

export const flavourOf = (system: string) => FLAVOURS[`./${system}.ts`];
