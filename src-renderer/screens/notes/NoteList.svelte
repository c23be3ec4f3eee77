<!-- The search and the list of notes. Only the rows in sight are drawn. -->
<script lang="ts">
  import { untrack } from 'svelte';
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

  const ROW_PIXELS = 48;
  const SPARE_ROWS = 4;
  const QUOTED_CHARACTERS = 2000;

  const { notebook, onmenu }: { notebook: Notebook; onmenu: (event: MouseEvent, note: Note) => void } = $props();
  let input: HTMLInputElement | undefined = $state();
  let scroller: HTMLElement | undefined = $state();
  let top = $state(0);
  let height = $state(innerHeight);

  const first = $derived(Math.max(0, Math.floor(top / ROW_PIXELS) - SPARE_ROWS));
  const inSight = $derived(notebook.listed.slice(first, first + Math.ceil(height / ROW_PIXELS) + 2 * SPARE_ROWS));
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

  function scrollTo(pixels: number): void {
    scroller?.scrollTo({ top: pixels });
    top = pixels;
  }

  $effect(() => (void [notebook.filter, notebook.search], scrollTo(0)));

  $effect(() => {
    const id = shownId;
    untrack(() => {
      const at = notebook.listed.indexOf(id) * ROW_PIXELS;
      if (at >= 0) scrollTo(Math.max(Math.min(top, at), at + ROW_PIXELS - height));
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
  <div
    bind:this={scroller}
    bind:clientHeight={height}
    class="side-list"
    onscroll={({ currentTarget }) => (top = currentTarget.scrollTop)}
  >
    <ul style:height="{notebook.listed.length * ROW_PIXELS}px" style:padding-top="{first * ROW_PIXELS}px">
      {#each inSight as id, place (id)}
        {const note = $derived(notebook.noteWithId(id))}
        <li
          style:height="{ROW_PIXELS}px"
          aria-posinset={first + place + 1}
          aria-setsize={notebook.listed.length}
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
        </li>
      {/each}
    </ul>
    {#if notebook.listed.length === 0}
      <div class="none stack">
        <p class="muted">
          {words.length > 0 ? 'No note here has that in it.' : 'Nothing is here yet. “New…” starts something.'}
        </p>
        <Button onclick={() => notebook.listEverything()}>List all notes</Button>
      </div>
    {/if}
  </div>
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
  .side-list {
    overflow-anchor: none;
  }
  .none {
    gap: 10px;
    padding: 8px;
  }
</style>
