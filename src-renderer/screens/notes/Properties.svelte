<!-- A note's front matter: its tags, its aliases, and the fields that its kind has no form for. -->
<script lang="ts">
  import { omit } from 'es-toolkit';
  import { tagsOf } from '#shared/prep/note-index';
  import {
    setNoteAliases,
    setNotePicture,
    setNoteTags,
    unusedPicturesOf,
    type Note,
  } from '#shared/prep/notes';
  import { editNote } from '#shared/search/links';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import NoteText from '../../widgets/NoteText.svelte';
  import type { Notebook } from './notebook.svelte';
  import Property from './Property.svelte';

  /** In a file, these are the names of what every note has. */
  const RESERVED = /^(title|kind|tags?|alias(es)?|pinned|__proto__)$/i;

  interface Props {
    notebook: Notebook;
    note: Note;
    writing: boolean;
    /** The keys of the fields that are shown elsewhere. */
    omitted: readonly string[];
  }

  const { notebook, note, writing, omitted }: Props = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const added = $state({ name: '' });
  const draft = new FormDraft('new property', added, { about: () => note.id });
  let addedKey: string | null = $state(null);

  const fields = $derived(Object.entries(note.fields ?? {}).filter(([key]) => !omitted.includes(key)));

  const setFields = (fields: Note['fields']): string | null =>
    prep.change(() => editNote(session.holdings, note, { fields }));

  function listTagged(tag: string): void {
    // A note that is shown only for being first in the list must stay open.
    notebook.open(note.id);
    notebook.filter = { tag };
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const key = added.name.trim();
    const problem = RESERVED.test(key)
      ? `Every note has “${key}” already. Choose another name.`
      : setFields(Object.hasOwn(note.fields ?? {}, key) ? note.fields : { ...note.fields, [key]: '' });
    notices.say(problem);
    if (problem !== null) return;
    draft.clear();
    addedKey = key;
  }
</script>

{#if writing}
  <div class="grid small">
    <Property
      of="{note.id} names"
      name="Tags"
      value={note.tags?.join(', ') ?? ''}
      placeholder="rumour, act-one"
      onsave={(text) => prep.change((campaign) => setNoteTags(campaign, note, text.split(/,|\s(?=#)/)))}
    />
    <Property
      of="{note.id} names"
      name="Aliases"
      value={note.aliases?.join('; ') ?? ''}
      placeholder="Other names; with semicolons"
      onsave={(text) => prep.change((campaign) => setNoteAliases(campaign, note, text.split(';')))}
    />
    {#each fields as [key, value] (key)}
      <Property
        of="{note.id} property"
        name={key}
        {value}
        multiline
        focused={key === addedKey}
        onsave={(text) => setFields({ ...note.fields, [key]: text })}
        onremove={() => notices.say(setFields(omit(note.fields ?? {}, [key])))}
      />
    {/each}
    <form class="row" onsubmit={add}>
      <input bind:value={added.name} aria-label="New property" placeholder="+ Another property" />
      {#if added.name.trim()}<button class="text-link rigid">Add it</button>{/if}
    </form>
    {#each unusedPicturesOf(note) as name (name)}
      <p class="muted breaks">
        The text no longer shows {name}.
        <button
          class="text-link"
          onclick={() => notices.say(prep.change((campaign) => setNotePicture(campaign, note, name, null)))}
        >
          Remove the picture
        </button>
      </p>
    {/each}
  </div>
{:else}
  {#if tagsOf(note).length > 0 || note.aliases}
    <div class="row wrap names small">
      {#each tagsOf(note) as tag (tag)}
        <button
          class="pressable smaller clipped"
          title="List the notes with this tag"
          onclick={() => listTagged(tag)}
        >
          #{tag}
        </button>
      {/each}
      {#if note.aliases}<span class="muted breaks">Also called {note.aliases.join(' · ')}</span>{/if}
    </div>
  {/if}
  {#if fields.length > 0}
    <dl class="small">
      {#each fields as [key, value] (key)}
        <dt class="muted breaks">{key}</dt>
        <dd class="breaks"><NoteText text={value} from={note} /></dd>
      {/each}
    </dl>
  {/if}
{/if}

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 4px 16px;
  }
  form input:not(:hover, :focus) {
    border-color: transparent;
  }
  form input {
    min-height: 26px;
    margin-left: -9px;
    padding-block: 2px;
  }
  .names {
    gap: 4px 6px;
  }
  .pressable {
    min-height: 24px;
    padding-inline: 7px;
    border-radius: 12px;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    gap: 2px 14px;
  }
</style>
