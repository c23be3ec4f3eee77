<script lang="ts">
  import type { Snippet } from 'svelte';
  import { autofocus } from './keys';
  import Markdown from './Markdown.svelte';
  import { StoredText } from './stored-text.svelte';
  import Unsaved from './Unsaved.svelte';

  interface Props {
    /** Identifies the text's owner within the campaign, as the key of its draft. */
    of: string;
    label: string;
    text: string;
    placeholder?: string;
    /** Called while the DM types, and on leaving. Returns the problem to show, or null. */
    onwrite: (text: string) => string | null;
    rows?: number;
    /** Draws the text while it is not being edited, in place of plain Markdown. */
    shown?: Snippet<[string]>;
  }

  /** Markdown that is edited in place. */
  const { of, label, text, placeholder = 'Click to write.', onwrite, rows = 3, shown }: Props = $props();
  const stored = new StoredText({
    id: () => `${of} ${label}`,
    value: () => text,
    save: (typed) => onwrite(typed),
  });
  let editing = $state(false);

  /** Keeps Enter and Esc from a surrounding panel, which they would confirm or cancel. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Escape') event.currentTarget.blur();
    if (event.key === 'Escape' || event.key === 'Enter') event.stopPropagation();
  }

  // State cannot change while an element is being removed, which is when its blur may come.
  const leave = (): void => queueMicrotask(() => (editing = false));
</script>

<!-- The warning comes first, since a long paste would push it out of sight. -->
<Unsaved {stored} />
{#if editing}
  <textarea
    aria-label={label}
    bind:value={stored.text}
    placeholder="Markdown: **bold**, *italic*, # heading, - list, > read aloud"
    style:--rows={rows}
    onblur={leave}
    {onkeydown}
    {@attach stored.watch}
    {@attach autofocus}></textarea>
{:else}
  <div
    class="shown"
    role="textbox"
    aria-multiline="true"
    aria-label={label}
    tabindex="0"
    style:--rows={rows}
    onfocus={() => (editing = true)}
  >
    {#if stored.text.trim() === ''}<span class="muted">{placeholder}</span>{:else if shown}{@render shown(
        stored.text,
      )}{:else}<Markdown text={stored.text} />{/if}
  </div>
{/if}

<style>
  textarea,
  .shown {
    display: block;
    min-height: calc(var(--rows) * 1.4em + 14px);
    padding: 6px 8px;
    border-radius: 6px;
  }
  textarea {
    field-sizing: content;
    resize: none;
    outline-offset: -1px;
  }
  .shown {
    border: 1px solid var(--line);
    cursor: text;
  }
  .shown:hover {
    border-color: var(--edge);
  }
</style>
