<script lang="ts">
  import type { Foe } from '#shared/model/foe';
  import { foesMatching } from '#shared/prep/dungeon/stocking';
  import { briefsOf } from '#shared/prep/facet-search';
  import { getPrep } from '../../state/contexts';
  import Key from '../../ui/Key.svelte';
  import { placeAfterArrow } from '../../ui/list-keys';
  import Portrait from '../Portrait.svelte';

  /** So many matches are scrolled into view as the list opens. */
  const IN_VIEW = 6;

  interface Props {
    label: string;
    placeholder: string;
    wave?: string | null;
    keys?: string;
    /** Returns the problem, or null. */
    onadd: (foe: Foe, count: number) => string | null;
  }

  const { label, placeholder, wave = null, keys, onadd }: Props = $props();
  const id = $props.id();
  const prep = getPrep();
  const facets = prep.campaign.system.presentation.foeFacets;
  let query = $state('');
  let place = $state(0);
  let isOpen = $state(false);
  let problem: string | null = $state(null);
  const { count, matches } = $derived(foesMatching(prep.campaign, query));

  function moveTo(next: number, open: boolean = true): void {
    place = next;
    isOpen = open;
  }

  function add(foe: Foe): void {
    problem = onadd(foe, count);
    if (problem !== null) return;
    query = '';
    moveTo(0, false);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const next = placeAfterArrow(event, place, matches.length);
    const foe = matches[place];
    if (event.key === 'Escape') event.currentTarget.blur();
    else if (next !== null) moveTo(isOpen ? next : 0);
    else if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey && isOpen && foe) add(foe);
    else return;
    event.preventDefault();
  }
</script>

<div class="search">
  <input
    bind:value={query}
    role="combobox"
    aria-label={label}
    aria-expanded={isOpen && matches.length > 0}
    aria-controls={id}
    aria-activedescendant={isOpen && matches.length > 0 ? `${id}-${place}` : undefined}
    data-wave={wave ?? 'first'}
    autocomplete="off"
    {placeholder}
    oninput={() => (moveTo(0), (problem = null))}
    onclick={() => (isOpen = true)}
    onblur={() => queueMicrotask(() => (isOpen = false))}
    {onkeydown}
  />
  {#if keys && !query}<span class="key row" aria-hidden="true"><Key {keys} /></span>{/if}
  <div {id} role="listbox" aria-label="In the bestiary" hidden={!isOpen || matches.length === 0}>
    {#each isOpen ? matches : [] as foe, nth (foe.id)}
      {const { icon = null, picture = null } = $derived(foe.traits)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the search box's) -->
      <div
        id="{id}-{nth}"
        class="row suggestion"
        role="option"
        tabindex="-1"
        aria-selected={nth === place}
        {@attach (option) =>
          void (
            nth === Math.max(place, Math.min(matches.length, IN_VIEW) - 1) &&
            option.scrollIntoView({ block: 'nearest' })
          )}
        onpointerdown={(event) => event.preventDefault()}
        onclick={() => add(foe)}
      >
        <span class="portrait">
          <Portrait creature={{ name: foe.name, side: 'foes', icon, picture }} size="18px" />
        </span>
        <span class="clipped">{count > 1 ? `${count} × ` : ''}{foe.name}</span>
        {#if facets}<small class="muted rigid">{briefsOf(facets, foe).join(', ')}</small>{/if}
      </div>
    {/each}
  </div>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if matches.length === 0 && (isOpen || query)}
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
    --strength: 14%;
    border-radius: 6px;
  }
  .portrait {
    color: var(--foes);
  }
</style>
