<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import { SOURCES } from '#shared/prep/designs';
  import { briefsOf } from '#shared/prep/facet-search';
  import type { Design } from '#shared/prep/workshop';
  import type { DesignType } from '#shared/rules/system/designs';

  interface Props {
    label: string;
    designs: readonly Design[];
    facets?: DesignType['facets'];
    current: string | undefined;
    onpick: (id: string) => void;
  }

  const { label, designs, facets, current, onpick }: Props = $props();
  const WHOSE = {
    book: 'From the rulebook',
    ours: 'Made for Retcon, and not in the rulebook',
    yours: 'Made or changed by you',
  };
  /** Of a longer list, only the rows in view are drawn. */
  const MOST_DRAWN = 150;
  const isLong = $derived(designs.length > MOST_DRAWN);
  let list: VListHandle | undefined = $state();

  $effect(() => {
    const at = designs.findIndex(({ id }) => id === current);
    if (at >= 0) list?.scrollToIndex(at, { align: 'nearest' });
  });
</script>

{#snippet entry(design: Design)}
  {const { id, raw, source } = $derived(design)}
  {const [brief] = $derived(briefsOf(facets, design))}
  <button
    class="row"
    aria-current={id === current}
    onclick={() => onpick(id)}
    {@attach (button) => void (!isLong && id === current && button.scrollIntoView({ block: 'nearest' }))}
  >
    <span class="grow clipped">{raw.name}</span>
    {#if brief}<small class="muted rigid">{brief}</small>{/if}
    {#if !brief || source === 'yours'}<span class={['chip', 'rigid', source]} title={WHOSE[source]}>
        {SOURCES[source]}
      </span>{/if}
  </button>
{/snippet}

{#if isLong}
  <div class="long" role="group" aria-label={label}>
    <VList bind:this={list} data={designs} itemSize={33} children={entry} />
  </div>
{:else}
  <ul class="scrolls" aria-label={label}>
    {#each designs as design (design.id)}<li>{@render entry(design)}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    min-height: 0;
  }
  .long {
    flex: 1;
    min-height: 0;
  }
  button {
    width: 100%;
    padding: 6px 8px;
    border: 1px solid transparent;
    border-radius: 7px;
    outline-offset: -2px;
  }
  button:hover,
  [aria-current='true'] {
    background: var(--card);
  }
  [aria-current='true'] {
    border-color: var(--accent);
  }
  .yours {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
