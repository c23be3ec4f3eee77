<script lang="ts">
  import { dequal } from 'dequal';
  import type { Showing, Table } from '#shared/ipc/display/message';
  import CreatureList from './CreatureList.svelte';
  import MapView from './MapView.svelte';
  import RecentEvents from './RecentEvents.svelte';

  const { before, after, showing }: { before: Table; after: Table; showing: Showing } = $props();
  const { pictures } = $derived(showing);
</script>

{#snippet version(title: string, table: Table, other: Table)}
  {const { view } = $derived(table)}
  {const map = $derived(table.map === null ? undefined : showing.maps[table.map])}
  {const changed = $derived(
    view.combatants.filter((creature) => !other.view.combatants.some((each) => dequal(each, creature))),
  )}
  <section aria-label={title}>
    <h2>{title}</h2>
    {#if view.log.length + view.rolls.length > 0}
      <RecentEvents {view} stacked />
    {:else}
      <p class="nothing">Nothing to be seen.</p>
    {/if}
    {#if changed.length > 0}
      <div class="changed"><CreatureList {view} {pictures} only={changed} /></div>
    {/if}
    {#if map}<MapView {table} {map} {pictures} />{/if}
  </section>
{/snippet}

<div class="ruling">
  <h1>A ruling</h1>
  {@render version('Before', before, after)}
  {@render version('After', after, before)}
</div>

<style>
  .ruling {
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 0.5em 1.2em;
    height: 100%;
    padding: 0.7em 1.6em 1.2em;
    isolation: isolate;
  }
  h1 {
    grid-column: span 2;
    font-size: 2em;
    text-align: center;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    padding: 0.6em 1.2em 1em;
    border: 0.08em solid var(--line);
    border-radius: 0.6em;
  }
  section:last-child {
    border-color: var(--accent);
  }
  h2 {
    color: var(--accent);
    font-size: 1.8em;
  }
  .nothing {
    height: 10.5em;
    color: var(--muted);
  }
  .changed {
    display: flex;
    flex: 0.6 1 0;
    flex-direction: column;
  }
  .changed:last-child {
    flex-grow: 1;
  }
</style>
