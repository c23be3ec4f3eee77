<!-- Finds an NPC or a place by name, or starts one that is not there yet. -->
<script lang="ts">
  import { findOfKind } from '#shared/people/places';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { normalized } from '#shared/util/text';
  import { getPrep } from '../../state/contexts';
  import { placeAfterArrow } from '../../ui/list-keys';

  const MOST_LISTED = 8;

  interface Props {
    kind: 'npc' | 'place';
    label: string;
    placeholder: string;
    /** The ids of the notes that are not offered. */
    except?: readonly string[];
    /** Both return the problem, or null. */
    onpick: (note: Note) => string | null;
    onstart?: (title: string) => string | null;
  }

  const { kind, label, placeholder, except = [], onpick, onstart }: Props = $props();
  const id = $props.id();
  const prep = getPrep();
  let query = $state('');
  let at = $state(0);
  let isOpen = $state(false);
  let problem: string | null = $state(null);

  const options = $derived.by(() => {
    if (!isOpen) return [];
    const found = findOfKind(prep, kind, query);
    const title = query.trim();
    const isNew = title !== '' && !found.some((note) => normalized(note.title) === normalized(title));
    return [
      ...found
        .filter((note) => !except.includes(note.id))
        .slice(0, MOST_LISTED)
        .map((note) => ({ text: noteTitle(note), hint: note.folder, run: () => onpick(note) })),
      ...(isNew && onstart ? [{ text: `Start “${title}”`, hint: 'new', run: () => onstart(title) }] : []),
    ];
  });

  function choose(run: () => string | null): void {
    problem = run();
    isOpen = false;
    if (problem === null) query = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = placeAfterArrow(event, at, options.length);
    const option = options[at];
    if (event.key === 'Escape' && isOpen) isOpen = false;
    else if (event.key === 'ArrowDown' && !isOpen) open();
    else if (next !== null) at = next;
    else if (event.key === 'Enter' && option) choose(option.run);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function open(): void {
    isOpen = true;
    at = 0;
    problem = null;
  }
</script>

<div class="picker">
  <input
    bind:value={query}
    role="combobox"
    aria-label={label}
    aria-expanded={options.length > 0}
    aria-controls={id}
    aria-activedescendant={options.length > 0 ? `${id}-${at}` : undefined}
    autocomplete="off"
    {placeholder}
    oninput={open}
    onclick={open}
    onblur={() => queueMicrotask(() => (isOpen = false))}
    {onkeydown}
  />
  <div {id} class="card raised" role="listbox" aria-label={label} hidden={options.length === 0}>
    {#each options as { text, hint, run }, nth (nth)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the search box's) -->
      <div
        id="{id}-{nth}"
        class="row suggestion"
        role="option"
        tabindex="-1"
        aria-selected={nth === at}
        onpointerdown={(event) => event.preventDefault()}
        onclick={() => choose(run)}
      >
        <span class="grow clipped">{text}</span>
        {#if hint}<small class="muted clipped">{hint}</small>{/if}
      </div>
    {/each}
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>
  {:else if isOpen && options.length === 0}
    <p class="muted small">
      {onstart ? 'Type a name to start one.' : 'The notebook has nobody else of that name.'}
    </p>
  {/if}
</div>

<style>
  .picker {
    position: relative;
    min-width: 0;
  }
  [role='listbox'] {
    position: absolute;
    inset: 32px 0 auto;
    z-index: 4;
    padding: 4px;
  }
  [role='option'] {
    --strength: 14%;
    padding: 4px 8px;
    border-radius: 6px;
  }
</style>
