<!-- The search and the list of notes. Only the rows in sight are drawn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { dotted, withoutMarkdown } from '#shared/prep/prose';
  import { excerptOf } from '#shared/search/excerpt';
  import { noteKindName } from '#shared/search/hits';
  import { presentText } from '#shared/search/links';
  import { NOTE_GROUPS } from '#shared/search/note-list';
  import { withPresentSubject } from '#shared/search/subjects';
  import { searchWords } from '#shared/util/text';
  import Button from '../../ui/Button.svelte';
  import { withKey } from '../../ui/keys';
  import ListEntry from '../../ui/ListEntry.svelte';
  import { PAGE_KEYS } from './note-actions';
  import type { Notebook } from './notebook.svelte';

  const ROW_PIXELS = 49;
  const QUOTED_CHARACTERS = 2000;

  const { notebook, onmenu }: { notebook: Notebook; onmenu: (event: MouseEvent, note: Note) => void } =
    $props();
  let input: HTMLInputElement | undefined = $state();
  let list: VListHandle | undefined = $state();

  const shownId = $derived(notebook.shown?.id ?? '');
  const words = $derived(searchWords(notebook.search));
  const part = $derived.by(() => {
    const { filter } = notebook;
    return 'group' in filter ? NOTE_GROUPS[filter.group] : 'tag' in filter ? `#${filter.tag}` : filter.folder;
  });

  function detailOf(note: Note): string {
    const start = presentText(notebook.settled, note.text.slice(0, QUOTED_CHARACTERS), note);
    const excerpt = excerptOf(withoutMarkdown(start), words);
    return dotted(note.pinned && 'Pinned', note.kind && noteKindName(note), excerpt) || 'Nothing written yet';
  }

  export const find = (): void => input?.select();

  function onkeydown({ key }: KeyboardEvent): void {
    const [best] = notebook.listed;
    if (key === 'Enter' && best !== undefined) notebook.open(best);
    if (key === 'Escape') notebook.search = '';
    if (key === 'Enter' || key === 'Escape') input?.blur();
    if (key === 'ArrowDown' || key === 'ArrowUp') notebook.step(key === 'ArrowDown' ? 1 : -1);
  }

  $effect(() => {
    void [notebook.filter, notebook.search];
    untrack(() => list?.scrollTo(0));
  });

  $effect(() => {
    const id = shownId;
    untrack(() => {
      const at = notebook.listed.indexOf(id);
      if (at >= 0) list?.scrollToIndex(at, { align: 'nearest' });
    });
  });
</script>

<section class="column" aria-label="All notes">
  <div class="search">
    <input
      bind:this={input}
      bind:value={notebook.search}
      aria-label="Find in notes"
      placeholder="Find in {part === NOTE_GROUPS.all ? 'notes' : part}"
      title={withKey('Words, or a #tag', PAGE_KEYS.find)}
      {onkeydown}
    />
  </div>
  {#if notebook.listed.length === 0}
    <div class="none stack">
      <p class="muted">
        {words.length > 0 ? 'No note here has that in it.' : 'Nothing is here yet. “New…” starts something.'}
      </p>
      <Button onclick={() => notebook.listEverything()}>List all notes</Button>
    </div>
  {:else}
    <VList bind:this={list} data={notebook.listed} getKey={(id) => id} itemSize={ROW_PIXELS}>
      {#snippet children(id: string)}
        {const note = $derived(notebook.noteWithId(id))}
        <div
          class="entry"
          role="presentation"
          style:height="{ROW_PIXELS}px"
          draggable="true"
          ondragstart={() => (notebook.dragged = note ? { note } : null)}
          ondragend={() => (notebook.dragged = null)}
          oncontextmenu={(event) => note && onmenu(event, note)}
        >
          {#if note}
            <ListEntry
              name={noteTitle(withPresentSubject(notebook.settled, note))}
              detail={detailOf(note)}
              current={id === shownId}
              staysPut
              onclick={() => notebook.open(id)}
            />
          {/if}
        </div>
      {/snippet}
    </VList>
  {/if}
</section>

<style>
  section {
    border-inline: 1px solid var(--line);
    background: var(--panel);
  }
  .search {
    padding: 12px 10px 8px;
  }
  input {
    height: 32px;
  }
  .entry {
    padding-inline: 6px;
  }
  .none {
    gap: 10px;
    padding: 8px 12px;
  }
</style>
