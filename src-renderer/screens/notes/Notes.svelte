<!-- The Notes screen: the DM's own notes, one for each game night, and those attached to creatures and things. -->
<script lang="ts">
  import { partition } from 'es-toolkit';
  import { VList } from 'virtua/svelte';
  import { nightNote, notesOf, noteTitle, startNote, type Note } from '#shared/prep/notes';
  import { dotted, matching } from '#shared/prep/prose';
  import { excerptOf } from '#shared/search/excerpt';
  import { noteHit } from '#shared/search/hits';
  import { presentNote } from '#shared/search/links';
  import { findNotes } from '#shared/search/note-search';
  import { searchWords } from '#shared/util/text';
  import { getFocus, getNotices, getPrep, getReview, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { bind } from '../../ui/keys';
  import ListEntry from '../../ui/ListEntry.svelte';
  import NightButton from '../../widgets/NightButton.svelte';
  import NotePage from './NotePage.svelte';

  const NEW_KEY = 'N';
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const focus = getFocus();
  const review = getReview();

  let search = $state('');
  let shownId: string | null = $state(null);
  let fresh: string | null = $state(null);

  const nights = $derived(review.browser.chapters.filter(({ kind }) => kind === 'night').reverse());
  const groups = $derived.by(() => {
    const notes = notesOf(prep.campaign);
    const ofNights = nights.map(({ number }) => notes.get(nightNote(number).id) ?? nightNote(number));
    const isSearching = search.trim() !== '';
    const found = isSearching ? findNotes(session.holdings, search) : notes.all.toReversed();
    const [attached, own] = partition(found, ({ about }) => about !== null);
    const isFound = (night: Note): boolean =>
      found.includes(night) || matching([night], search, noteTitle).length > 0;
    return Object.entries({
      'Your notes': own,
      'Game nights': isSearching ? ofNights.filter(isFound) : ofNights,
      'On creatures and things': attached.filter((note) => !ofNights.includes(note)),
    }).filter(([, listed]) => listed.length > 0);
  });
  const listed = $derived(([] as Note[]).concat(...groups.map(([, notes]) => notes)));
  /** The headings and the notes. */
  const rows = $derived(([] as (string | Note)[]).concat(...groups.flat()));
  const note = $derived(
    notesOf(prep.campaign).get(shownId ?? '') ?? listed.find(({ id }) => id === shownId) ?? listed[0],
  );

  function make(): void {
    search = '';
    notices.say(prep.change((campaign) => (fresh = shownId = startNote(campaign))));
  }

  const step = (by: 1 | -1): void =>
    void (shownId = listed.at((listed.findIndex((each) => each === note) + by) % listed.length)?.id ?? null);

  focus.claim({
    undo: notesOf,
    reveal: (id) => (shownId = id),
    keys: () => [
      bind(NEW_KEY, 'A new note', make),
      bind('ArrowDown', 'The next note', () => step(1)),
      bind('ArrowUp', 'The note before', () => step(-1)),
    ],
  });
</script>

<div class="list-screen">
  <section class="side-column" aria-label="All notes">
    <div class="row top">
      <input bind:value={search} aria-label="Find in notes" placeholder="Find in notes" />
      <Button keys={NEW_KEY} onclick={make}>New note</Button>
    </div>
    <div class="list side-list">
      {#if rows.length === 0}<p class="muted">No note has that in it.</p>
      {:else}
        <VList data={rows} itemSize={46}>
          {#snippet children(row: string | Note)}
            {#if typeof row === 'string'}<h2 class="caption">{row}</h2>
            {:else}
              {const shown = $derived(presentNote(session.holdings, row))}
              {const excerpt = $derived(excerptOf(noteHit(shown).body ?? '', searchWords(search)))}
              <ListEntry
                name={noteTitle(shown)}
                detail={dotted(row.pinned && 'Pinned', excerpt || 'Nothing written yet')}
                current={row === note}
                onclick={() => (shownId = row.id)}
              />
            {/if}
          {/snippet}
        </VList>
      {/if}
    </div>
    <div class="night line-above"><NightButton /></div>
  </section>
  {#if note}
    {#key note.id}
      <NotePage
        note={presentNote(session.holdings, note)}
        fresh={note.id === fresh}
        night={nights.find(({ number }) => nightNote(number).id === note.id)}
      />
    {/key}
  {/if}
</div>

<style>
  .top {
    gap: 6px;
    padding: 12px 12px 2px;
  }
  .top :global(button) {
    flex: none;
  }
  h2,
  p {
    padding: 12px 8px 4px;
  }
  .night {
    display: grid;
    padding: 10px 14px;
  }
</style>
