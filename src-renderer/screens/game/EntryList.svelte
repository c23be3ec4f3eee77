<!-- The entries of a list, a line each. A click on one opens its form. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { tick, untrack } from 'svelte';
  import { SECTIONS, type ListName } from '#shared/model/definition/index';
  import { summaryOf } from '#shared/prep/game/draft';
  import { getEditor } from './editor.svelte';
  import EntryForm from './EntryForm.svelte';
  import { INTRODUCTIONS } from './sections';

  const { section }: { section: ListName } = $props();
  const editor = getEditor();
  const { noun, most } = $derived(SECTIONS[section]);
  const article = $derived(/^[aeiou]/.test(noun) ? 'an' : 'a');
  const entries = $derived(editor.entriesOf(section));
  /** The places of the entries whose forms are open. */
  let opened: number[] = $state.raw([]);
  let list: HTMLElement | undefined = $state();

  // An entry with a problem opens, and stays open while that is being mended.
  $effect(() => {
    const wrong = editor.problems.flatMap((each) => (each.section === section ? each.place : []));
    const known = untrack(() => opened);
    if (wrong.some((place) => !known.includes(place))) opened = [...known, ...wrong];
  });

  async function add(): Promise<void> {
    opened = [entries.length];
    editor.add(section);
    await tick();
    list?.lastElementChild?.querySelector<HTMLElement>('input, select')?.focus();
  }

  function remove(place: number): void {
    opened = opened.flatMap((each) => (each === place ? [] : each > place ? each - 1 : each));
    editor.remove(section, place);
  }

  /** The focus goes with the entry, so that the same key moves it further. */
  async function move(from: number, to: number): Promise<void> {
    opened = opened.map((each) => (each === from ? to : each === to ? from : each));
    editor.move(section, from, to);
    await tick();
    list?.children[to]?.querySelector<HTMLElement>(to < from ? '.up' : '.down')?.focus();
  }
</script>

{#if entries.length > 0}
  <ul bind:this={list} class="card">
    {#each entries as entry, place (place)}
      {const { name, details } = $derived(summaryOf(section, entry))}
      {const called = $derived(name || `${upperFirst(noun)} ${place + 1}`)}
      {const isWrong = $derived(editor.problemsAt(section, place).length > 0)}
      {const isOpen = $derived(isWrong || opened.includes(place))}
      <li class={{ 'line-above': place > 0 }} aria-label={called}>
        <div class="row line">
          <button
            type="button"
            class="row grow summary"
            aria-expanded={isOpen}
            onclick={() => (opened = isOpen ? opened.filter((each) => each !== place) : [...opened, place])}
          >
            <span class="muted rigid" aria-hidden="true">{isOpen ? '▾' : '▸'}</span>
            <strong class="bold rigid breaks">{called}</strong>
            {#if !isOpen}<span class="muted small clipped" title={details.join(' · ')}>
                {details.join(' · ')}
              </span>{/if}
          </button>
          <button
            type="button"
            class="tool up"
            aria-label="Move {called} up"
            title="Move up"
            disabled={place === 0}
            onclick={() => move(place, place - 1)}
          >
            ↑
          </button>
          <button
            type="button"
            class="tool down"
            aria-label="Move {called} down"
            title="Move down"
            disabled={place === entries.length - 1}
            onclick={() => move(place, place + 1)}
          >
            ↓
          </button>
          <button
            type="button"
            class="tool"
            aria-label="Remove {called}"
            title="Remove"
            onclick={() => remove(place)}
          >
            ×
          </button>
        </div>
        {#if isOpen}<div class="fields-of-entry"><EntryForm {section} {place} {entry} /></div>{/if}
      </li>
    {/each}
  </ul>
{/if}
<p class="small">
  <button type="button" class="accent add" disabled={entries.length >= most} onclick={add}>
    <span aria-hidden="true">+</span> Add {article}
    {noun}
  </button>
  {#if entries.length === 0}<span class="muted">Such as {INTRODUCTIONS[section].example}.</span>{/if}
</p>

<style>
  ul {
    margin-bottom: 4px;
  }
  .line {
    gap: 0;
    padding-right: 6px;
  }
  .summary {
    min-height: 30px;
    padding-inline: 10px;
    outline-offset: -2px;
  }
  .summary:hover strong {
    color: var(--accent);
  }
  strong {
    max-width: 60%;
  }
  .tool {
    flex: none;
    width: 26px;
    height: 26px;
    border-radius: 6px;
    color: var(--muted);
    text-align: center;
  }
  .tool:hover:enabled {
    background: var(--line);
    color: var(--text);
  }
  button:disabled {
    opacity: 0.35;
  }
  .fields-of-entry {
    padding: 0 12px 10px 26px;
  }
  .add {
    margin-right: 8px;
    padding-block: 3px;
  }
  .add:hover:enabled {
    text-decoration: underline;
  }
</style>
