/** An activity while its sentences are being read. */

import { chunk, pick } from 'es-toolkit';
import { LINES, type Activity, type LineName, type Part } from '../../../../model/activity';
import { LONGEST_TEXT } from '../../../../rules/activity-text/check';
import { ANY_NUMBER, withSettings, type Settings } from '../../words/settings';
import { joinedAims, placed, type Aim } from './aims';
import { readClauses, type ClauseReader } from './clauses';
import type { Sentence } from './plain';
import type { Speeds } from './predicates';
import type { Scanner } from './scanner';

/** `part` is for a sentence of which something is played, and which is shown as well. */
export type Understood = 'whole' | 'part' | undefined;

/** Reads one kind of sentence into a draft. Where it gives undefined, it has changed nothing. */
export type SentenceReader = (scanner: Scanner, draft: Draft, sentence: Sentence) => Understood;

/** Text as notes, none of them too long to keep. */
export const notesOf = (text: string): Part[] =>
  chunk(text.replace(/\s+/g, ' ').trim().split(''), LONGEST_TEXT).map((letters) => ({
    kind: 'note',
    text: letters.join(''),
  }));

/** A typed line has one note, at its end, so only an ability of that shape comes back from an export as it was. */
export function withNotesJoined(activity: Activity): Activity {
  const lines = LINES.flatMap((line) => {
    const parts = activity[line] ?? [];
    const text = parts
      .flatMap((part) => (part.kind === 'note' ? part.text : []))
      .join(' ')
      .replace(/\s+/g, ' ');
    return text ? [[line, [...parts.filter(({ kind }) => kind !== 'note'), { kind: 'note', text }]]] : [];
  });
  return lines.length > 0 ? { ...activity, ...Object.fromEntries(lines) } : activity;
}

export class Draft {
  aim: Aim = {};
  settings: Settings = {};
  /** The line that a sentence adds to, unless it names another. */
  line: LineName = 'effect';
  /** Whether anyone has been named whom "it" or "the target" could mean. */
  hasTarget = false;
  /** A sentence was not understood, so those after it may hang on something unknown. */
  isUnsure = false;
  /** That sentence had a roll of its own, so "on a failure" may no longer mean the save that is played. */
  hasLostTheSave = false;
  /** The proviso of the sentence before, for "otherwise" and for a save that it announces. */
  lastProviso: string | undefined;
  /** A sentence that calls for a second save. It is shown, unless a later one says what failing that brings. */
  awaited: string | undefined;
  readOwnClause: ClauseReader | undefined;
  readonly #notes: Partial<Record<LineName, string[]>> = {};

  constructor(
    public activity: Activity,
    readonly speeds: Speeds = {},
  ) {}

  /** The lines of the latest save. */
  get outcomes(): { failed: LineName; saved: LineName } | undefined {
    if (this.activity.thenSave) return { failed: 'thenFailed', saved: 'thenSaved' };
    return this.activity.test === 'save' ? { failed: 'hit', saved: 'miss' } : undefined;
  }

  get isPlayed(): boolean {
    const { activity } = this;
    return !!(activity.test ?? activity.sequence) || LINES.some((line) => activity[line]?.length);
  }

  partsOn(line: LineName): readonly Part[] {
    return this.activity[line] ?? [];
  }

  set(line: LineName, parts: readonly Part[]): void {
    if (parts.length > 0) this.activity = { ...this.activity, [line]: parts };
  }

  add(line: LineName, ...parts: Part[]): void {
    this.set(line, [...this.partsOn(line), ...parts]);
  }

  aimAt(aim: Aim): void {
    this.aim = joinedAims(this.aim, aim);
    this.hasTarget = true;
  }

  /** Reads the rest of a sentence into a line. */
  readInto(line: LineName, scanner: Scanner, only?: string): Understood {
    const before = this.partsOn(line);
    const subject = this.hasTarget ? 'target' : 'you';
    const after = readClauses(scanner, before, {
      subject,
      speeds: this.speeds,
      hasSave: !!this.outcomes,
      only,
      readOwn: this.readOwnClause,
    });
    if (after === before) return undefined;
    this.set(line, after);
    return scanner.isDone ? 'whole' : 'part';
  }

  /** Keeps words that are not played, to be shown to the DM. */
  note(printed: string, line: LineName = 'effect'): void {
    (this.#notes[line] ??= []).push(printed);
  }

  finished(): Activity {
    if (this.awaited) this.note(this.awaited);
    const { point, targets, catches, ...aim } = this.aim;
    const area = aim.area && point ? placed(aim.area, point) : aim.area;
    const activity: Activity = { ...this.activity, ...pick(aim, ['trigger', 'target']) };
    if (aim.only) activity.only = aim.only;
    if (area) Object.assign(activity, { area, catches: catches ?? 'everyone' });
    else if (aim.range) activity.range = aim.range;
    if (activity.trigger?.on === 'starts-near') activity.catches = catches ?? 'everyone';
    for (const line of LINES) {
      const parts = [
        ...this.partsOn(line).map((part) => this.#ended(this.#typed(part))),
        ...notesOf(this.#notes[line]?.join(' ') ?? ''),
      ];
      if (parts.length > 0) activity[line] = parts;
    }
    const hasCount = targets && !area && !(activity.trigger && targets === ANY_NUMBER);
    return withSettings(activity, { ...(hasCount && { targets }), ...this.settings });
  }

  /** Extra damage with no type is of the type of the hit that it is added to. */
  #typed(part: Part): Part {
    const type = this.partsOn('hit').find((each) => each.kind === 'damage')?.type;
    return part.kind === 'damage' && part.only && type ? { type, ...part } : part;
  }

  /** The kernel would end a modifier after a turn, which the text did not say. */
  #ended(part: Part): Part {
    const { passive, concentration } = this.activity;
    const hasEnd =
      part.lasts ?? part.saveEnds ?? part.endsOn ?? part.whileUserStands ?? passive ?? concentration;
    return (part.kind === 'modifier' || part.kind === 'resistance') && !hasEnd
      ? { ...part, lasts: { kind: 'lasting' } }
      : part;
  }
}
