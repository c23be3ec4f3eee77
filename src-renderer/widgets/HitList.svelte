<!-- What a search has found, in groups. `--inset` is the space at its sides. -->
<script lang="ts">
  import { tablesOf } from '#shared/prep/loot/tables';
  import { excerptOf } from '#shared/search/excerpt';
  import { searchWords, withCommas } from '#shared/util/text';
  import { getPrep, getTableUi } from '../state/contexts';
  import type { HitSearch } from './hit-search.svelte';
  import { rollOnTable } from './tables/roll-table';

  const { search, onrolled }: { search: HitSearch; onrolled?: () => void } = $props();
  const prep = getPrep();
  const table = getTableUi();

  function roll(event: MouseEvent, id: string): void {
    event.stopPropagation();
    rollOnTable(table, id);
    onrolled?.();
  }
</script>

<!-- A press on the list leaves the focus in the search box. -->
<div
  id={search.id}
  class="scrolls"
  role="listbox"
  aria-label="Found"
  tabindex="-1"
  onmousedown={(event) => event.preventDefault()}
>
  {#each search.groups as { heading, count, hits } (heading)}
    <div class="line-above" role="group" aria-label={heading}>
      <p class="row caption" aria-hidden="true">
        <span class="grow">{heading}</span>
        {#if count > hits.length && !search.only}
          <button class="accent" tabindex="-1" onclick={() => search.showGroup(heading)}>
            Show more of {withCommas(count)}
          </button>
        {:else if count > hits.length}The first {hits.length} of {withCommas(count)}{/if}
      </p>
      {#each hits as hit, at (at)}
        {const nth = $derived(search.hits.indexOf(hit))}
        <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the search box's) -->
        <div
          id="{search.id}-{nth}"
          class="suggestion"
          role="option"
          tabindex="-1"
          aria-selected={nth === search.place}
          onclick={() => search.open(hit)}
          {@attach (row) => void (nth === search.place && row.scrollIntoView({ block: 'nearest' }))}
        >
          <p class="row">
            <span class="grow clipped">{hit.title}</span><small class="muted clipped">{hit.hint}</small>
            {#if hit.place === 'loot' && tablesOf(prep.campaign).get(hit.id)}
              <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (an option cannot hold a button; the keys have the verb “table”) -->
              <span class="text-link" title="Roll on {hit.title}" onclick={(event) => roll(event, hit.id)}>
                Roll
              </span>
            {/if}
          </p>
          {#if hit.body}<p class="muted clipped smaller">
              {excerptOf(hit.body, searchWords(search.text))}
            </p>{/if}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='group'] {
    padding-bottom: 4px;
  }
  .caption {
    padding: 8px var(--inset, 16px) 3px;
  }
  .caption button {
    letter-spacing: 0;
    text-transform: none;
  }
  [role='option'] {
    padding: 4px var(--inset, 16px);
    scroll-margin-top: 28px;
  }
  .text-link {
    cursor: pointer;
  }
  small {
    max-width: 45%;
  }
</style>
