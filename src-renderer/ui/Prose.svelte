<script lang="ts">
  import { onDestroy } from 'svelte';
  import { autofocus } from './keys';
  import Markdown from './Markdown.svelte';

  interface Props {
    label: string;
    text: string;
    placeholder?: string;
    /** Called on a pause in the typing, and on leaving. Gives the problem to show, or null. */
    onwrite: (text: string) => string | null;
    rows?: number;
  }

  /** Markdown that is written in place. Wrap it in a `{#key}` on whatever the text belongs to. */
  const { label, text, placeholder = 'Click to write.', onwrite, rows = 3 }: Props = $props();
  const PAUSE_MS = 1500;

  let editing = $state(false);
  let problem: string | null = $state(null);
  /** What is typed and not yet written, with whom to give it to, since the props may be gone by then. */
  let unwritten: { text: string; onwrite: Props['onwrite'] } | null = null;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    clearTimeout(pause);
    if (unwritten) problem = unwritten.onwrite(unwritten.text);
    if (problem === null) unwritten = null;
  }

  function oninput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    unwritten = { text: currentTarget.value, onwrite };
    clearTimeout(pause);
    pause = setTimeout(write, PAUSE_MS);
  }

  /** Neither key may reach a panel around it, where they would confirm or cancel. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Escape') event.currentTarget.blur();
    if (event.key === 'Escape' || event.key === 'Enter') event.stopPropagation();
  }

  // State cannot change while an element is being taken away, which is when its blur may come.
  const leave = (): void => queueMicrotask(() => (write(), (editing = problem !== null)));
  onDestroy(leave);
</script>

<svelte:window onblur={write} />

{#if editing}
  <textarea
    aria-label={label}
    value={text}
    placeholder="Markdown: **bold**, *italic*, # heading, - list, > read aloud"
    style:--rows={rows}
    {oninput}
    onblur={leave}
    {onkeydown}
    {@attach autofocus}></textarea>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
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
    {#if text.trim() === ''}<span class="muted">{placeholder}</span>{:else}<Markdown {text} />{/if}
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
