/** A spell while its sentences are being read. */

import type { Shape } from '../../../../grid/areas';
import { LINES, type Activity, type Part, type ZoneMoment } from '../../../../model/activity';
import type { Lasts } from '../../../../model/duration';
import { Draft, type Understood } from '../sentences/draft';
import type { Ending } from '../sentences/durations';
import type { Scanner } from '../sentences/scanner';
import type { Header } from './header';
import { readSpellClause } from './spell-clauses';

/** Reads one kind of sentence. Where it gives undefined, it has changed nothing. */
export type SpellReader = (scanner: Scanner, draft: SpellDraft) => Understood;

export class SpellDraft extends Draft {
  override readOwnClause = readSpellClause;
  /** The area that the text has described. It counts only once something is said to happen in it. */
  shape: Shape | undefined;
  isInArea = false;
  /** When its save is made again by whoever is in its area. */
  moments: ZoneMoment[] = [];
  /** Nobody saves as it is cast. */
  isOnlyZone = false;
  zoneLasts: Lasts | undefined;
  /** What a failed save gives ends when its bearer leaves the area. */
  holdsOnlyInside = false;
  /** How many rays or darts it has named, before it says what they do. */
  missiles: number | undefined;
  /** What the sentence before was about, for a following "On a success, …". */
  lastRoll: 'repeat' | 'escape' | undefined;
  /** A repeated save and its words, until a later sentence says that a success ends the effect. */
  pending: Ending | undefined;
  pendingText = '';
  /** The dice and the type of the damage that failing that save deals. */
  failure: [string, string] | undefined;
  /** A sentence has announced these, and the next is to say what comes of them. */
  mayBeStormy = false;
  doesBurst = false;
  strikesBack = false;
  /** It is the caster who saves. */
  isOwnSave = false;
  /** What a failed save brings is under the headings that follow. */
  hasOptions = false;
  /** What its list of tiers of hit points gives, until a sentence says that this hangs on its save. */
  tiers: Part[] | undefined;

  constructor(
    activity: Activity,
    readonly header: Header,
  ) {
    super(activity);
    this.shape = header.area;
    this.hasTarget = !header.isOnSelf || header.trigger?.on === 'hits';
  }

  get parts(): Part[] {
    return LINES.flatMap((line) => this.partsOn(line));
  }

  /** Changes the parts of the current line that `change` gives something for, and says whether there were any. */
  changeParts(change: (part: Part) => Part | false): boolean {
    const before = this.partsOn(this.line);
    const after = before.map((part) => change(part) || part);
    this.set(this.line, after);
    return after.some((part, place) => part !== before[place]);
  }
}
