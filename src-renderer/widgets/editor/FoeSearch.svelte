<script lang="ts">
  import type { Foe } from '#shared/model/foe';
  import { foesMatching } from '#shared/prep/dungeon/stocking';
  import { getPrep } from '../../state/contexts';
  import Key from '../../ui/Key.svelte';
  import Portrait from '../Portrait.svelte';

  interface Props {
    label: string;
    placeholder: string;
    wave?: string | null;
    keys?: string;
    /** Gives the problem, or null. */
    onadd: (foe: Foe, count: number) => string | null;
  }

  const { label, placeholder, wave = null, keys, onadd }: Props = $props();
  const id = $props.id();
  const prep = getPrep();
  let sought = $state('');
  let place = $state(0);
  let isOpen = $state(false);
  let problem: string | null = $state(null);
  const { count, matches } = $derived(foesMatching(prep.campaign, sought));

  function add(foe: Foe): void {
    problem = onadd(foe, count);
    if (problem === null) [sought, place, isOpen] = ['', 0, false];
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const foe = matches[place];
    if (event.key === 'Escape') event.currentTarget.blur();
    else if (by && foe) [place, isOpen] = [isOpen ? (place + by + matches.length) % matches.length : 0, true];
    else if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey && isOpen && foe) add(foe);
    else return;
    event.preventDefault();
  }
</script>

<div class="search">
  <input
    bind:value={sought}
    role="combobox"
    aria-label={label}
    aria-expanded={isOpen && matches.length > 0}
    aria-controls={id}
    aria-activedescendant={isOpen && matches.length > 0 ? `${id}-${place}` : undefined}
    data-wave={wave ?? 'first'}
    autocomplete="off"
    {placeholder}
    oninput={() => ([place, isOpen, problem] = [0, true, null])}
    onclick={() => (isOpen = true)}
    onblur={() => queueMicrotask(() => (isOpen = false))}
    {onkeydown}
  />
  {#if keys && !sought}<span class="key row" aria-hidden="true"><Key {keys} /></span>{/if}
  <div {id} role="listbox" aria-label="In the bestiary" hidden={!isOpen || matches.length === 0}>
    {#each isOpen ? matches : [] as foe, nth (foe.id)}
      {const { icon = null, picture = null } = $derived(foe.traits)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the search box's) -->
      <div
        id="{id}-{nth}"
        class="row"
        role="option"
        tabindex="-1"
        aria-selected={nth === place}
        {@attach (option) => void (nth === matches.length - 1 && option.scrollIntoView({ block: 'nearest' }))}
        onpointerdown={(event) => event.preventDefault()}
        onclick={() => add(foe)}
      >
        <span class="portrait">
          <Portrait creature={{ name: foe.name, side: 'foes', icon, picture }} size="18px" />
        </span>
        <span class="clipped">{count > 1 ? `${count} × ` : ''}{foe.name}</span>
      </div>
    {/each}
  </div>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if matches.length === 0 && (isOpen || sought)}
    <p class="aside">Nobody in the bestiary has that name. Make one on the Bestiary screen.</p>
  {/if}
</div>

<style>
  .search {
    position: relative;
  }
  .key {
    position: absolute;
    top: 0;
    right: 7px;
    height: 30px;
    pointer-events: none;
  }
  [role='listbox'],
  p {
    margin-top: 4px;
  }
  [role='option'] {
    padding: 4px 8px;
    border-radius: 6px;
    cursor: pointer;
  }
  [role='option']:hover,
  [aria-selected='true'] {
    background: color-mix(in srgb, var(--accent-fill) 14%, var(--card));
  }
  .portrait {
    color: var(--foes);
  }
</style>
