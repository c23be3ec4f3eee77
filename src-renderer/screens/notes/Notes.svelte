<!-- The Notes screen: the DM's own notes, one for each game night, and those attached to creatures and things. -->
<script lang="ts">
  import { nightNote, notesOf, noteTitle, startNote, type Note } from '#shared/prep/notes';
  import { dotted, withoutMarkdown } from '#shared/prep/prose';
  import { excerptOf } from '#shared/search/excerpt';
  import { presentNote } from '#shared/search/links';
  import { withPresentSubject } from '#shared/search/subjects';
  import { searchable, searchWords } from '#shared/util/text';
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
    const rest = notes.all
      .filter((note) => !ofNights.includes(note))
      .map((note) => withPresentSubject(session.holdings, note))
      .reverse();
    const words = searchWords(search);
    const matches = (note: Note): boolean => {
      const text = words.length > 0 ? searchable(`${noteTitle(note)} ${note.text}`) : '';
      return words.every((word) => text.includes(word));
    };
    return Object.entries({
      'Your notes': rest.filter(({ about }) => !about),
      'Game nights': ofNights,
      'On creatures and things': rest.filter(({ about }) => about),
    }).map(([heading, all]) => ({ heading, all, listed: all.filter(matches) }));
  });
  const listed = $derived(groups.flatMap((group) => group.listed));
  const note = $derived(groups.flatMap(({ all }) => all).find(({ id }) => id === shownId) ?? listed[0]);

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
      {#each groups.filter((group) => group.listed.length > 0) as { heading, listed } (heading)}
        <h2 class="caption">{heading}</h2>
        {#each listed as each (each.id)}
          <ListEntry
            name={noteTitle(each)}
            detail={dotted(
              each.pinned && 'Pinned',
              excerptOf(withoutMarkdown(each.text.slice(0, 2000)), searchWords(search)) ||
                'Nothing written yet',
            )}
            current={each === note}
            onclick={() => (shownId = each.id)}
          />
        {/each}
      {:else}
        <p class="muted">No note has that in it.</p>
      {/each}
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
