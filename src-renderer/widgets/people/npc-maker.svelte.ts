import { omit } from 'es-toolkit';
import { z } from 'zod';
import type { RawFields } from '#shared/forms/values';
import { keepNpc, listFor, NPC_PARTS, rollPart, type MadeUp, type NpcPart } from '#shared/people/making-up';
import type { RollTable } from '#shared/prep/loot/tables';
import type { Note } from '#shared/prep/notes';
import { reasonAgainst } from '#shared/util/refusal';
import { roller } from '../../state/roller';
import type { Session } from '../../state/session.svelte';
import { Remembered } from '../../ui/remembered.svelte';

export const NEW_NPC_KEY = '$mod+Shift+N';

/** The name of the table that was last chosen for each part. */
const chosenLists = new Remembered<Record<string, string>>('npc-lists', z.record(z.string(), z.string()), {});

/** An NPC that is being made up. Nothing is stored until it is kept. */
export class NpcMaker {
  /** What the DM has typed over the rolls. Only this is worth a draft. */
  readonly form: { typed: RawFields } = $state({ typed: {} });
  /** Why a part could not be rolled. */
  readonly problems: Partial<Record<NpcPart, string | null>> = $state({});
  readonly #rolled: Partial<MadeUp> = $state({});

  constructor(private readonly session: Session) {
    this.rollAll();
  }

  textOf(part: NpcPart): string {
    return this.form.typed[part] ?? this.#rolled[part] ?? '';
  }

  listOf(part: NpcPart): RollTable | undefined {
    return listFor(this.session.prep.campaign, part, chosenLists.values[part]);
  }

  /** With '' it takes the built-in list. */
  choose(part: NpcPart, table: string): void {
    chosenLists.set({ [part]: table });
    this.roll(part);
  }

  roll(part: NpcPart): void {
    const last = this.textOf(part);
    this.#rolled[part] = '';
    this.problems[part] = reasonAgainst(() => {
      this.#rolled[part] = rollPart(this.session.holdings, part, this.listOf(part), roller, last);
      this.form.typed = omit(this.form.typed, [part]);
    });
  }

  rollAll(): void {
    for (const part of NPC_PARTS) this.roll(part);
  }

  /** Stores it, and hands on its note. Returns the problem, or null. */
  keep(onkept: (note: Note) => void, folder?: string): string | null {
    const made = Object.fromEntries(NPC_PARTS.map((part) => [part, this.textOf(part)])) as MadeUp;
    const kept: Note[] = [];
    const problem = this.session.prep.change(() => kept.push(keepNpc(this.session.holdings, made, folder)));
    if (kept[0]) onkept(kept[0]);
    return problem;
  }
}
