<!-- A note in the Notes tab, to read or to edit in place. -->
<script lang="ts">
  import { noteTitle, togglePin, type Note } from '#shared/prep/notes';
  import type { Campaign } from '#shared/prep/binder';
  import { editNote } from '#shared/search/links';
  import { getNotices, getPrep, getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { StoredText } from '../../../ui/stored-text.svelte';
  import Unsaved from '../../../ui/Unsaved.svelte';
  import LiveText from '../../../widgets/LiveText.svelte';
  import NoteHeader from '../../../widgets/NoteHeader.svelte';
  import NpcForm from '../../../widgets/people/NpcForm.svelte';
  import PlaceForm from '../../../widgets/people/PlaceForm.svelte';
  import NoteEditor from '../../../widgets/writing/NoteEditor.svelte';

  interface Props {
    note: Note;
    editing: boolean;
    /** A note that was just started is edited from its title. */
    fresh: boolean;
    onedit: () => void;
    ondone: () => void;
    /** Called when the note is written to, pinned or unpinned. */
    onchange: () => void;
  }

  const { note, editing, fresh, onedit, ondone, onchange }: Props = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  let editor: NoteEditor | undefined = $state();

  function change(work: (campaign: Campaign) => void): string | null {
    onchange();
    return prep.change(work);
  }

  // The ids are those of the Notes screen's fields, so that text which could not be saved is found in both places.
  const storedText = (key: 'title' | 'text', field: string): StoredText =>
    new StoredText({
      id: () => `${note.id} ${field}`,
      value: () => note[key],
      save: (typed) => change(() => editNote(session.holdings, note, { [key]: typed })),
    });
  const title = storedText('title', 'title');
  const text = storedText('text', 'The note');

  function takeFocus(field: HTMLInputElement): void {
    field.focus();
    field.select();
  }

  function goOnToText(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    editor?.focus();
  }
</script>

<article class="stack" aria-label={noteTitle(note)}>
  <header class="row">
    {#if editing && !note.about}
      <input
        bind:value={title.text}
        aria-label="Title"
        onkeydown={goOnToText}
        {@attach title.watch}
        {@attach fresh && takeFocus}
      />
    {:else}<h2 class="grow breaks">{noteTitle(note)}</h2>{/if}
    {#if !editing}
      <Button look="quiet" onclick={onedit}>Edit</Button>
      <Button
        look="quiet"
        title={note.pinned ? undefined : 'Keep it in this tab'}
        onclick={() => notices.say(change((campaign) => togglePin(campaign, note)))}
      >
        {note.pinned ? 'Unpin' : 'Pin'}
      </Button>
    {/if}
  </header>
  <Unsaved stored={title} />
  <Unsaved stored={text} />
  {#if editing && note.kind === 'npc'}<NpcForm {note} />
  {:else if editing && note.kind === 'place'}<PlaceForm {note} />
  {:else}<NoteHeader {note} narrow />{/if}
  {#if editing}
    <NoteEditor bind:this={editor} stored={text} {note} label="The note" rows={5} focused={!fresh} />
    <div class="row done"><Button keys="Escape" wearsKey onclick={ondone}>Done</Button></div>
  {:else if note.text.trim()}
    <LiveText
      text={note.text}
      note
      from={note}
      onwrite={(text) => change(() => editNote(session.holdings, note, { text }, 'Tick a box in'))}
    />
  {:else}<p class="muted">Nothing is written yet.</p>{/if}
</article>

<style>
  article {
    gap: 4px;
    font-size: 13px;
  }
  header {
    gap: 2px;
  }
  h2 {
    font-size: 17px;
  }
  .row > :global(button) {
    flex: none;
    height: 26px;
    padding-inline: 6px;
  }
  .done {
    justify-content: end;
  }
</style>
