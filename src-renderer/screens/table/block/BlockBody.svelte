<!-- A stat block below its head: scores, attacks and abilities, the DM's notes, and the rest of the sheet. -->
<script lang="ts">
  import { compact } from 'es-toolkit';
  import type { Creature } from '#shared/model/creature';
  import { noteOn } from '#shared/prep/bestiary-edits';
  import { notesOf } from '#shared/prep/notes';
  import type { FigureRoll, SheetSection } from '#shared/rules/system/presentation';
  import { getPrep, getSession, getTableUi } from '../../../state/contexts';
  import { layout } from '../../../state/layout.svelte';
  import { withKey } from '../../../ui/keys';
  import FigureGrid from '../../../widgets/block/FigureGrid.svelte';
  import FigureLines from '../../../widgets/block/FigureLines.svelte';
  import NoteLinks from '../../../widgets/people/NoteLinks.svelte';
  import AttachedText from '../../../widgets/AttachedText.svelte';
  import { KEYS } from '../controls/keys';
  import { asksWhyOnClick } from '../controls/pickable';
  import SavePanel from '../panels/SavePanel.svelte';
  import Abilities from './Abilities.svelte';
  import ActionChips from './ActionChips.svelte';
  import QuietFold from './QuietFold.svelte';
  import Tiles from './Tiles.svelte';

  const { creature, sections }: { creature: Creature; sections: readonly SheetSection[] } = $props();
  const session = getSession();
  const prep = getPrep();
  const table = getTableUi();
  /** A foe has the note of the bestiary's entry that it was copied from, and may have one of its own. */
  const notes = $derived(
    compact([creature.origin, creature.id]).filter((id) => noteOn(prep.campaign, { id })),
  );
  const ownNote = $derived(creature.note && notesOf(prep.campaign).get(creature.note));
  const rest = $derived(
    sections.filter(({ vital, attack, scores, prose }) => !vital && !attack && !scores && !prose),
  );

  function roll(what: FigureRoll): void {
    if ('check' in what) table.send({ type: 'check', actor: creature.id, options: what.check });
    else table.open(SavePanel, { targets: [creature.id], against: what.save });
  }
</script>

<div class="body stack" {@attach asksWhyOnClick(table, creature.id)}>
  {#if ownNote}<p><span class="muted">In the notebook:</span> <NoteLinks notes={[ownNote]} /></p>{/if}
  {#each sections.filter(({ scores, prose }) => scores ?? prose) as section (section.title)}
    {#if section.grid}<FigureGrid {section} onroll={session.isPast ? undefined : roll} />
    {:else if section.prose}<QuietFold {creature} title={section.title}><FigureLines {section} /></QuietFold>
    {:else}<Tiles {section} actor={creature.id} onroll={session.isPast ? undefined : roll} />{/if}
  {/each}
  {#if !session.isPast}<ActionChips {creature} withOwn={false} />{/if}
  <Abilities {creature} {sections} />
  {#if notes.length > 0}
    <section class="stack" aria-label="Your notes on {creature.name}">
      <h3 class="caption">Your notes</h3>
      {#each notes as id, place (place)}<AttachedText {id} />{/each}
    </section>
  {/if}
  {#if rest.length > 0}
    {const isOpen = $derived(layout.values.wholeSheet)}
    <button
      type="button"
      class="caption"
      aria-expanded={isOpen}
      title={withKey(undefined, KEYS.sheet)}
      onclick={() => layout.set({ wholeSheet: !isOpen })}
    >
      The rest of the sheet <span aria-hidden="true">{isOpen ? '▾' : '▸'}</span>
    </button>
    {#each isOpen ? rest : [] as section (section.title)}
      <section class="stack">
        <h3 class="caption breaks">
          {section.title}
          {#if section.badge}<span style:color="var(--{section.badge.colour})">
              {section.badge.text}
            </span>{/if}
        </h3>
        <Tiles {section} actor={creature.id} onroll={session.isPast ? undefined : roll} />
      </section>
    {/each}
  {/if}
</div>

<style>
  .body {
    gap: 8px;
  }
  section {
    gap: 3px;
  }
  button:hover {
    color: var(--text);
  }
</style>
