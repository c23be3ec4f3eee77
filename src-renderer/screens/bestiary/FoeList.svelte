<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Foe } from '#shared/model/foe';
  import { exampleSearch } from '#shared/prep/facet-search';
  import { counted } from '#shared/util/text';
  import { keyLabel } from '../../ui/keys';
  import FacetSelects from '../../widgets/FacetSelects.svelte';
  import FoeRow from './FoeRow.svelte';
  import { BESTIARY_KEYS, type BestiaryView } from './view.svelte';

  const MOST_TAGS_OFFERED = 200;

  const { view }: { view: BestiaryView } = $props();
  let list: VListHandle | undefined = $state();

  const example = $derived(exampleSearch(view.index.facets));
  const offered = $derived(
    view.index.tags
      .slice(0, MOST_TAGS_OFFERED)
      .filter((tag) => !view.tags.includes(tag))
      .sort(),
  );

  $effect(() => {
    const at = view.foe ? view.found.indexOf(view.foe) : -1;
    if (at >= 0) list?.scrollToIndex(at, { align: 'nearest' });
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Enter') event.currentTarget.blur();
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      view.move(event.key === 'ArrowUp' ? -1 : 1);
    else return;
    event.preventDefault();
  }

  function addTag({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    view.filter({ tags: [...view.tags, currentTarget.value] });
    currentTarget.value = '';
  }
</script>

<input
  type="search"
  data-takes-blocks
  aria-label="Search the bestiary"
  placeholder="{view.index.facets.length > 0 ? `Name, or such as ${example}` : 'Name or tag'} ({keyLabel(
    BESTIARY_KEYS.search,
  )})"
  bind:value={() => view.text, (text) => view.filter({ text })}
  {onkeydown}
/>
<FacetSelects
  facets={view.index.facets}
  chosen={view.chosen}
  onchange={(chosen) => view.filter({ chosen })}
/>
<div class="row filters smaller">
  <select aria-label="With the tag" class="muted" value="" onchange={addTag}>
    <option value="">{view.tags.length > 0 ? 'And a tag' : 'Any tag'}</option>
    {#each offered as tag (tag)}<option value={tag}>{tag}</option>{/each}
  </select>
  <label class="row muted">
    <input type="checkbox" bind:checked={() => view.archived, (archived) => view.filter({ archived })} />
    Archived ({view.index.archivedCount})
  </label>
  <span class="grow muted total" role="status">{counted(view.found.length, 'foe')}</span>
</div>
{#if view.tags.length > 0}
  <div class="row tags wrap">
    {#each view.tags as tag (tag)}
      <button
        class="chip accent smaller"
        aria-label="Drop the tag {tag}"
        onclick={() => view.filter({ tags: view.tags.filter((other) => other !== tag) })}
      >
        {tag} ×
      </button>
    {/each}
  </div>
{/if}
<div class="list" role="group" aria-label="Foes">
  <VList bind:this={list} data={view.found} itemSize={46} bufferSize={46}>
    {#snippet children(foe: Foe)}
      <FoeRow {foe} current={foe === view.foe} onclick={() => (view.picked = foe.id)} />
    {/snippet}
  </VList>
</div>

<style>
  .filters {
    white-space: nowrap;
  }
  select {
    width: 88px;
    min-height: 26px;
  }
  label {
    gap: 4px;
  }
  .total {
    text-align: right;
  }
  .tags {
    gap: 4px;
  }
  .list {
    flex: 1;
    min-height: 0;
    border-block: 1px solid var(--line);
  }
</style>
