<!-- The blocks that were read. Only the rows in view are drawn. -->
<script lang="ts">
  import { compact } from 'es-toolkit';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { isStored, type Planned } from '#shared/prep/pasting/plan';
  import { matching } from '#shared/prep/prose';
  import { withCommas } from '#shared/util/text';
  import { FATES, playedText } from './fates';

  const { plan, current, onpick }: { plan: Planned[]; current: string; onpick: (key: string) => void } =
    $props();
  const FILTERS: Record<string, (block: Planned) => boolean> = {
    All: () => true,
    'With faults or warnings': ({ problem, warnings }) => problem !== null || warnings.length > 0,
    'Not played whole': ({ played }) => played.part + played.text > 0,
    'Replacing one here': ({ fate }) => fate === 'replaces',
    'Not to be stored': (block) => !isStored(block),
  };
  let filter = $state('All');
  let search = $state('');
  let list: VListHandle | undefined = $state();
  const shown = $derived(
    matching(
      plan.filter((block) => FILTERS[filter]?.(block)),
      search,
      ({ design }) => design.name,
    ),
  );

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (by === undefined || (by === 0 && search === '')) return;
    event.preventDefault();
    const at = Math.max(0, shown.findIndex(({ key }) => key === current) + by);
    if (!shown[at]) return;
    onpick(shown[at].key);
    list?.scrollToIndex(at, { align: 'nearest' });
  }
</script>

<div class="side column small">
  <input
    aria-label="Find a block"
    placeholder="Find by name"
    data-takes-blocks
    bind:value={search}
    {onkeydown}
  />
  <select aria-label="Which blocks" bind:value={filter}>
    {#each Object.entries(FILTERS) as [label, fits] (label)}
      <option value={label}>{label} ({withCommas(plan.filter(fits).length)})</option>
    {/each}
  </select>
  <div class="list" role="group" aria-label="Blocks">
    <VList bind:this={list} data={shown} itemSize={42} getKey={({ key }: Planned) => key}>
      {#snippet children(block: Planned)}
        {const { key, design, fate, warnings } = $derived(block)}
        <button type="button" class="stack" aria-current={key === current} onclick={() => onpick(key)}>
          <strong class={['clipped', 'bold', { muted: !isStored(block) }]}>{design.name}</strong>
          <small class={['clipped', fate === 'bad' ? 'problem' : 'muted']}>
            {compact([
              fate !== 'new' && FATES[fate],
              warnings.length > 0 && 'Warning',
              fate === 'new' && playedText(block),
            ]).join(' · ')}
          </small>
        </button>
      {/snippet}
    </VList>
  </div>
</div>

<style>
  .side {
    gap: 6px;
  }
  .list {
    flex: 1;
    min-height: 0;
  }
  button {
    align-content: center;
    width: 100%;
    height: 42px;
    padding: 0 8px;
    border: 1px solid transparent;
    border-radius: 8px;
    outline-offset: -2px;
  }
  button:hover,
  button[aria-current='true'] {
    background: var(--panel);
  }
  button[aria-current='true'] {
    border-color: var(--accent);
  }
  small {
    font-size: 11px;
  }
</style>
