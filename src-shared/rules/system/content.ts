import type { RawFields } from '../../forms/values';
import type { Enchantment } from '../../model/find';
import type { Foe } from '../../model/foe';
import type { DesignType } from './designs';
import type { Foes } from './foes';
import type { Reader } from './reader';
import type { DifficultyScale } from './scenes';
import type { Spells } from './spells';
import type { Treasure } from './treasure';

/** A campaign to try, as a script that gives all its dice. */
export interface Sample {
  name: string;
  pitch: string;
  script: string;
  /** The foes that its bestiary starts with. */
  foes?: readonly Foe[];
}

/** The stock heroes whom prep assumes while a campaign has no party. */
export interface StandIns {
  highestLevel: number;
  /** Each as `add` takes it. */
  at(level: number): readonly { name: string; traits: RawFields }[];
}

/** The part of a game that holds its ready-made content, and says what the DM can design for it. */
export interface Content<Sheet> {
  /**
   * Set for a game whose ready-made foes and designs and whose reader are loaded on demand. It is awaited before a campaign
   * or a script of that game is opened, and until then asking for any of them is an error.
   */
  load?(): Promise<void>;
  sample?: Sample;
  /** The workshop's types of design for this game, beside those that every game has. */
  designTypes?: readonly DesignType<Sheet>[];
  foes?: Foes<Sheet>;
  standIns?: StandIns;
  spells?: Spells<Sheet>;
  /** The enchantments that its Workshop starts with. */
  enchantments?: readonly Enchantment[];
  treasure?: Treasure<Sheet>;
  reader?: Reader;
  difficulties?: readonly DifficultyScale[];
}
