<!-- The side panel's Notes tab: a search of the notes and rules, and below it the hits, the open page or the pinned notes. -->
<script lang="ts">
  import { compact } from 'es-toolkit';
  import { tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { nightPage, tonight } from '#shared/nights/pages';
  import { partysPlace } from '#shared/people/places';
  import { pinnedNotes } from '#shared/prep/note-index';
  import { notesWithImports } from '#shared/prep/note-imports';
  import { notesOf, noteTitle, startNote, type Note } from '#shared/prep/notes';
  import { notesAndRulesFinder } from '#shared/search/finder';
  import type { Hit } from '#shared/search/hit';
  import { noteHit } from '#shared/search/hits';
  import { presentNote } from '#shared/search/links';
  import { getFocus, getPrep, getReview, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { withKey } from '../../../ui/keys';
  import { goToHit, screenNameOf } from '../../../widgets/go-to-hit';
  import { HitSearch } from '../../../widgets/hit-search.svelte';
  import HitList from '../../../widgets/HitList.svelte';
  import NoteLinks from '../../../widgets/people/NoteLinks.svelte';
  import { PANEL_KEYS } from '../controls/keys';
  import FoundPage from '../../../widgets/FoundPage.svelte';
  import DungeonPage from './DungeonPage.svelte';
  import Handouts from './Handouts.svelte';
  import HeroPage from './HeroPage.svelte';
  import { LOOK_UP_BOX } from './look-up';
  import NoteCard from './NoteCard.svelte';

  const MOST_UNPINNED_LISTED = 8;
  /** In pixels, with the space above it. */
  const SEARCH_ROW_HEIGHT = 42;

  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const review = getReview();
  const table = getTableUi();
  const { reader, notices } = table;

  const find = $derived(notesAndRulesFinder(session.holdings));
  const search = new HitSearch('looked-up', (text, most) => find(text, most), open);
  const found = $derived(reader.found);
  let root: HTMLElement | undefined = $state();
  let cameFrom: HTMLElement | null = null;
  /** The note that is being edited, as it was when the DM began. */
  let edited: { note: Note; fresh: boolean } | null = $state.raw(null);
  /** Undo works on the notes only while a note is the last thing that the DM has worked on. */
  let hasUndo = $state(false);

  const notes = $derived(notesOf(prep.campaign).all);
  const nightsPage = $derived(nightPage(prep.campaign, tonight(session.chronicle)));
  const pinned = $derived(
    pinnedNotes(prep.campaign)
      .filter(({ id }) => id !== nightsPage.id)
      .reverse(),
  );
  const place = $derived(partysPlace(session.holdings));
  const unpinned = $derived(
    notes.filter((note) => !note.about && !note.pinned && note.kind !== 'handout').reverse(),
  );

  /** An attached note goes away as it is emptied, but its field must stay while the DM types. */
  function noteWith(id: string): Note | undefined {
    const emptied = edited?.note.id === id && edited.note.about ? { ...edited.note, text: '' } : undefined;
    return notesOf(prep.campaign).get(id) ?? emptied;
  }

  function open(hit: Hit): void {
    reader.open(hit, search.text);
    search.text = '';
  }

  function goBack(): void {
    // A page that this box found goes back to its hits.
    search.text = found && find(found.search, 1).length > 0 ? found.search : '';
    search.showGroup(null);
    reader.back();
    root?.focus();
  }

  function edit(note: Note, fresh: boolean = false): void {
    edited = { note, fresh };
    hasUndo = true;
  }

  async function jot(): Promise<void> {
    search.text = '';
    reader.found = null;
    await tick();
    const problem = prep.change((campaign) => startNote(campaign, { pinned: true }));
    notices.say(problem);
    const note = notes.at(-1);
    if (note && problem === null) edit(note, true);
  }

  function rememberField({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && !root?.contains(relatedTarget)) cameFrom = relatedTarget;
  }

  /** Gives the keys back to the Table, and to the form that is open there, if any. */
  function leave(): void {
    const form = document.querySelector<HTMLElement>('.dock form');
    (document.activeElement as HTMLElement | null)?.blur();
    (form?.contains(cameFrom) ? cameFrom : (form?.querySelector<HTMLElement>('input') ?? form))?.focus();
    search.text = '';
    edited = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    leave();
  }

  // A note's header can change it too. A step that is played at the same time keeps Undo, since its effect comes later.
  $effect(() => {
    void notes;
    hasUndo = true;
  });

  $effect(() => {
    void [session.revision, session.pending];
    hasUndo = false;
  });

  $effect(() => {
    if (!found || !reader.isJustWritten) return;
    reader.isJustWritten = false;
    hasUndo = true;
    void tick().then(() => root?.focus());
  });

  $effect(() => {
    const page = root?.closest('.scrolls');
    return page
      ? on(page, 'click', () => reader.scrolled.set(found ?? reader, page.scrollTop), { capture: true })
      : undefined;
  });

  $effect(() => {
    const isOpen = found !== null;
    untrack(() => {
      edited = null;
      if (isOpen) search.text = '';
      // Under a form there is little room, so a page that opens scrolls the search box away.
      const isCramped = isOpen && (table.panel ?? session.pending) !== null;
      const top = reader.scrolled.get(found ?? reader) ?? (isCramped ? SEARCH_ROW_HEIGHT : 0);
      root?.closest('.scrolls')?.scrollTo({ top });
    });
  });
</script>

{#snippet card(note: Note)}
  <NoteCard
    note={presentNote(session.holdings, note)}
    editing={edited?.note.id === note.id}
    fresh={edited?.fresh ?? false}
    onedit={() => edit(note)}
    ondone={leave}
    onchange={() => (hasUndo = true)}
  />
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions (Esc only moves the focus) -->
<div
  bind:this={root}
  class="notes stack"
  tabindex="-1"
  {onkeydown}
  onfocusin={rememberField}
  {@attach focus.region((campaign) => (hasUndo ? notesWithImports(campaign) : undefined))}
>
  <div class="row top">
    <input
      bind:value={search.text}
      {...search.box}
      id={LOOK_UP_BOX}
      type="search"
      aria-label="Find a note or a rule"
      placeholder="Find a note or a rule"
      title={withKey(undefined, PANEL_KEYS.notes)}
      onfocus={() => (edited = null)}
    />
    <Button once onclick={jot}>New note</Button>
  </div>
  {#if search.hits.length > 0}
    <HitList {search} />
  {:else if search.text.trim()}
    <p class="muted" role="status">No note or rule has “{search.text.trim()}” in it.</p>
  {:else if found}
    {const { hit } = $derived(found)}
    <div class="row ways">
      <button type="button" class="text-link" onclick={goBack}><span aria-hidden="true">←</span> Back</button>
      {#if hit.place !== 'table'}
        <button type="button" class="text-link" onclick={() => goToHit(hit, { session, focus, review })}>
          Open in {screenNameOf(hit)}
        </button>
      {/if}
    </div>
    {#key found}
      {#if hit.page?.kind === 'note'}
        {#each compact([noteWith(hit.id)]) as note (note.id)}{@render card(note)}
        {:else}<p class="muted">This note is gone.</p>{/each}
      {:else if hit.place === 'party' && !hit.page}<HeroPage id={hit.id} />
      {:else if hit.place === 'dungeons' && !hit.page}<DungeonPage id={hit.id} />
      {:else}<FoundPage {hit} search={found.search} />{/if}
    {/key}
  {:else}
    {#key nightsPage.id}{@render card(nightsPage)}{/key}
    {#each pinned as note (note.id)}{@render card(note)}{/each}
    {#if pinned.length === 0 && nightsPage.text === ''}
      <p class="muted">
        No note is pinned. Find one above and press Pin to keep it here, or jot down a new one. Rules open
        here too, and the TV stays live while you read.
      </p>
    {/if}
    {#if place}<p><span class="muted">The party is at</span> <NoteLinks notes={[place]} /></p>{/if}
    <Handouts onopen={(note) => (open(noteHit(note)), root?.focus())} />
    {#if unpinned.length > 0}
      <section class="stack others" aria-label="Not pinned">
        <h3 class="caption">Not pinned</h3>
        {#each unpinned.slice(0, MOST_UNPINNED_LISTED) as note (note.id)}
          <button
            type="button"
            class="text-link clipped"
            onclick={() => (open(noteHit(note)), root?.focus())}
          >
            {noteTitle(note)}
          </button>
        {/each}
        {#if unpinned.length > MOST_UNPINNED_LISTED}<p class="muted">The search finds the older ones.</p>{/if}
      </section>
    {/if}
  {/if}
</div>

<style>
  .notes {
    --inset: 4px;
    gap: 8px;
    outline: none;
  }
  .top {
    gap: 6px;
  }
  .top > :global(button) {
    flex: none;
    height: 30px;
  }
  .ways {
    justify-content: space-between;
  }
  .others {
    gap: 2px;
  }
  .others button {
    padding-block: 3px;
  }
</style>
