<!-- One note, to read or to write. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Chapter } from '#shared/history/chapters';
  import { nightNumberOf, tonight } from '#shared/nights/pages';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { STOCK } from '#shared/prep/stock';
  import { editNote } from '#shared/search/links';
  import { presentSubject } from '#shared/search/subjects';
  import { getFocus, getPrep, getReview, getSession } from '../../state/contexts';
  import { chapterKey } from '../../state/review/browser.svelte';
  import type { Screen } from '../../state/screens';
  import { autosave } from '../../ui/autosave.svelte';
  import Button from '../../ui/Button.svelte';
  import { isTextField } from '../../ui/keys';
  import { StoredText } from '../../ui/stored-text.svelte';
  import Unsaved from '../../ui/Unsaved.svelte';
  import NoteHeader from '../../widgets/NoteHeader.svelte';
  import NoteText from '../../widgets/NoteText.svelte';
  import PlanOutline from '../../widgets/night/PlanOutline.svelte';
  import NoteEditor from '../../widgets/writing/NoteEditor.svelte';
  import Backlinks from './Backlinks.svelte';
  import { KIND_FORMS } from './kinds';
  import type { NoteActions } from './note-actions';
  import type { Notebook } from './notebook.svelte';
  import PageBar from './PageBar.svelte';
  import Properties from './Properties.svelte';

  const { notebook, note, actions }: { notebook: Notebook; note: Note; actions: NoteActions } = $props();

  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const review = getReview();
  let editor: NoteEditor | undefined = $state();

  const storedText = (key: 'title' | 'text', field: string): StoredText =>
    new StoredText({
      id: () => `${note.id} ${field}`,
      value: () => note[key],
      save: (typed) => prep.change(() => editNote(session.holdings, note, { [key]: typed })),
    });
  const title = storedText('title', 'title').followValue();
  const text = storedText('text', 'The note');

  const isFresh = $derived(notebook.fresh === note.id);
  let writing = $state(untrack(() => isFresh || text.problem !== null));
  const nightNumber = $derived(nightNumberOf(note));
  const night = $derived(notebook.nights.find(({ number }) => number === nightNumber));
  const isToPlan = $derived(nightNumber !== undefined && nightNumber >= tonight(session.chronicle));
  const about = $derived(note.about && presentSubject(session.holdings, note.about));
  const kindForm = $derived(note.kind && KIND_FORMS[note.kind]);

  export function write(): void {
    writing = true;
    void tick().then(() => editor?.focus());
  }

  export function read(): void {
    autosave.finish();
    if (isTextField(document.activeElement)) document.activeElement.blur();
    writing = notebook.isTyping = false;
  }

  function onTitleKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    write();
  }

  function onfocusin({ target }: FocusEvent): void {
    if (!isTextField(target)) return;
    // The first of the list is shown by default, and typing may give it another place there.
    notebook.open(note.id);
    notebook.isTyping = true;
  }

  // State cannot change while an element is being removed, which is when its blur may come.
  const checkFocus = (): void =>
    queueMicrotask(() => (notebook.isTyping &&= isTextField(document.activeElement)));
  $effect(() => checkFocus);

  function showRecap(chapter: Chapter): void {
    const { browser } = review;
    browser.tab = 'recap';
    browser.scope = chapterKey(chapter);
    focus.goTo('history');
  }
</script>

<article class="column" aria-label={noteTitle(note)} {onfocusin} onfocusout={checkFocus}>
  <PageBar {notebook} {note} {actions} {writing} onwrite={write} onread={read} />
  <div class="page stack">
    <header class="row">
      {#if note.about}
        <h2 class="grow breaks">{noteTitle(note)}</h2>
      {:else}
        <input
          bind:value={title.text}
          aria-label="Title"
          onkeydown={onTitleKey}
          {@attach title.watch}
          {@attach (input) => void (isFresh && untrack(() => (input.focus(), input.select())))}
        />
      {/if}
      {#if night}<Button onclick={() => showRecap(night)}>Recap</Button>
      {:else if about && about.place !== 'notes'}
        <Button onclick={() => focus.goTo(about.place as Screen, about.id)}>Go to {about.name}</Button>
      {/if}
    </header>
    <Unsaved stored={title} />
    <Properties
      {notebook}
      {note}
      {writing}
      omitted={[...(kindForm?.fields ?? []), ...(writing ? [] : [STOCK])]}
    />
    {#if writing && kindForm}<kindForm.Form {note} />{:else}<NoteHeader {note} />{/if}
    <Unsaved stored={text} />
    {#if writing}
      <NoteEditor bind:this={editor} stored={text} {note} label="The note" rows={14} />
    {:else}
      <section aria-label="The note">
        <NoteText
          text={note.text}
          from={note}
          onwrite={(text) => prep.change(() => editNote(session.holdings, note, { text }, 'Tick a box in'))}
        />
        {#if note.text.trim() === ''}
          {#if isToPlan}<PlanOutline {note} onwrite={write} />{/if}
          <button class="blank muted" onclick={write}>
            {nightNumber ? 'Click to write what is planned, and what happened.' : 'Click to write.'}
          </button>
        {/if}
      </section>
    {/if}
    <Backlinks {notebook} id={note.id} />
  </div>
</article>

<style>
  .page {
    --page-top: 14px;
    align-content: start;
    gap: 10px;
    min-height: 0;
    padding: var(--page-top) max(28px, 50% - 400px) 40px;
    font-size: 14.5px;
  }
  h2,
  input {
    font: 500 27px / 1.2 var(--title);
  }
  input {
    flex: 1;
    margin-left: -9px;
    padding-block: 0;
  }
  input:not(:hover, :focus) {
    border-color: transparent;
  }
  header > :global(button) {
    max-width: 260px;
    font-size: 13.5px;
  }
  section {
    line-height: 1.5;
  }
  .blank {
    width: 100%;
    padding: 8px 10px 48px;
    border: 1px dashed var(--edge);
    border-radius: 6px;
    cursor: text;
  }
</style>
