<!-- Writing that is edited in place. A click on a live part of it runs that, and a click anywhere else edits it. -->
<script lang="ts">
  import type { Note } from '#shared/prep/notes';
  import { StoredText } from '../ui/stored-text.svelte';
  import Unsaved from '../ui/Unsaved.svelte';
  import type { TextSource } from './note-html';
  import NoteText from './NoteText.svelte';
  import { loadEditor } from './writing/editor-loader.svelte';
  import NoteEditor from './writing/NoteEditor.svelte';

  interface Props {
    /** Identifies the text's owner within the campaign, as the key of its draft. */
    of: string;
    label: string;
    text: string;
    placeholder?: string;
    /** Called while the DM types, and on leaving. Returns the problem to show, or null. */
    onwrite: (text: string) => string | null;
    rows?: number;
    /** The note whose text it is. */
    note?: Note;
    /** Where the text is, if it is not a note's. */
    from?: TextSource;
  }

  const {
    of,
    label,
    text,
    placeholder = 'Click to write.',
    onwrite,
    rows = 3,
    note,
    ...given
  }: Props = $props();
  const from = $derived(given.from ?? note);
  const stored = new StoredText({
    id: () => `${of} ${label}`,
    value: () => text,
    save: (typed) => onwrite(typed),
  });
  let editing = $state(false);

  /** Keeps Enter and Esc from a surrounding panel, which they would confirm or cancel. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') (document.activeElement as HTMLElement).blur();
    if (event.key === 'Escape' || event.key === 'Enter') event.stopPropagation();
  }

  /** It stays open while another window has the focus, such as the one in which a picture is chosen. */
  function leave({ currentTarget }: { currentTarget: HTMLElement }): void {
    // State cannot change while an element is being removed, which is when its blur may come.
    queueMicrotask(() => (editing &&= currentTarget.contains(document.activeElement)));
  }
</script>

<!-- The warning comes first, since a long paste would push it out of sight. -->
<Unsaved {stored} />
{#if editing}
  <div role="presentation" onfocusout={leave} {onkeydown}>
    <NoteEditor {stored} {label} {note} {from} {rows} focused />
  </div>
{:else}
  <div
    class="shown"
    role="textbox"
    aria-multiline="true"
    aria-label={label}
    tabindex="0"
    style:--rows={rows}
    onpointerenter={loadEditor}
    onfocus={() => (editing = true)}
  >
    {#if stored.text.trim() === ''}<span class="muted">{placeholder}</span>{:else}<NoteText
        text={stored.text}
        {from}
        {onwrite}
      />{/if}
  </div>
{/if}

<style>
  .shown {
    min-height: calc(var(--rows) * 1.4em + 14px);
    padding: 6px 8px;
    border-radius: 6px;
    border: 1px solid var(--line);
    cursor: text;
  }
  .shown:hover {
    border-color: var(--edge);
  }
</style>
