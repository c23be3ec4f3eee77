<script lang="ts">
  import type { Chapter } from '#shared/history/chapters';
  import { deleteNote, noteTitle, togglePin, type Note } from '#shared/prep/notes';
  import { editNote } from '#shared/search/links';
  import { presentSubject } from '#shared/search/subjects';
  import { counted } from '#shared/util/text';
  import { getFocus, getNotices, getPrep, getReview, getSession } from '../../state/contexts';
  import { chapterKey, dayOf } from '../../state/review/browser.svelte';
  import type { Screen } from '../../state/screens';
  import Button from '../../ui/Button.svelte';
  import NoteHeader from '../../widgets/NoteHeader.svelte';
  import NoteProse from '../../widgets/NoteProse.svelte';
  import { StoredText } from '../../ui/stored-text.svelte';
  import Unsaved from '../../ui/Unsaved.svelte';

  /** A `fresh` note opens with its title ready to be typed over. */
  const { note, night, fresh }: { note: Note; night: Chapter | undefined; fresh: boolean } = $props();

  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const focus = getFocus();
  const review = getReview();

  const write = (changes: Partial<Note>): string | null =>
    prep.change(() => editNote(session.holdings, note, changes));

  const title = new StoredText({
    id: () => `${note.id} title`,
    value: () => note.title,
    save: (text) => write({ title: text }),
  }).followValue();

  function showRecap(chapter: Chapter): void {
    const { browser } = review;
    browser.tab = 'recap';
    browser.scope = chapterKey(chapter);
    focus.goTo('history');
  }
</script>

<article class="page" aria-label={noteTitle(note)}>
  <header class="row">
    {#if note.about}
      <h2 class="grow clipped">{noteTitle(note)}</h2>
    {:else}
      <input
        bind:value={title.text}
        aria-label="Title"
        onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        {@attach title.watch}
        {@attach (input) => void (fresh && (input.focus(), input.select()))}
      />
    {/if}
  </header>
  <Unsaved stored={title} />
  {#if night}
    {const underWay = $derived(session.state.nightOpen && night.to === session.steps.length)}
    <p class="muted">
      {dayOf(night.at)} · {counted(night.to - night.from, 'step')}{underWay ? ' so far' : ''}
    </p>
  {/if}
  <NoteHeader {note} />
  <NoteProse
    from={note}
    of={note.id}
    label="The note"
    text={note.text}
    placeholder={night
      ? 'Click to write what happened, and what to remember for next time.'
      : 'Click to write.'}
    rows={18}
    onwrite={(text) => write({ text })}
  />
  <!-- The buttons come last, so that Tab goes from the title to the text and not to Delete. -->
  <div class="row buttons">
    <Button
      title="A pinned note is in the Notes tab at the Table"
      onclick={() => notices.say(prep.change((campaign) => togglePin(campaign, note)))}
    >
      {note.pinned ? 'Unpin' : 'Pin to the Table'}
    </Button>
    {#if night}
      <Button onclick={() => showRecap(night)}>Recap</Button>
    {:else}
      {const about = $derived(note.about && presentSubject(session.holdings, note.about))}
      {#if about && about.place !== 'notes'}
        <Button onclick={() => focus.goTo(about.place as Screen, about.id)}>Go to {about.name}</Button>
      {/if}
      <Button look="quiet" onclick={() => notices.say(prep.change((campaign) => deleteNote(campaign, note)))}>
        Delete
      </Button>
    {/if}
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    gap: 10px;
    padding-top: 20px;
    font-size: 14.5px;
  }
  h2,
  input {
    font: 500 27px / 1.2 var(--title);
  }
  input {
    flex: 1;
    padding-block: 0;
  }
  input:not(:hover, :focus) {
    border-color: transparent;
  }
  article > :global(:not(header, .buttons)) {
    grid-column: 1 / -1;
  }
  .buttons {
    grid-area: 1 / 2;
    max-width: 400px;
    font-size: 13.5px;
  }
</style>
