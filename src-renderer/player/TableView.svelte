<script lang="ts">
  import type { Showing, Table } from '#shared/ipc/display/message';
  import type { Camera } from '../map/camera.svelte';
  import Icon from '../ui/Icon.svelte';
  import { groupsOf, isCrowd, othersIn } from './creature-groups';
  import CreatureList from './CreatureList.svelte';
  import MapView from './MapView.svelte';
  import ReadAloud from './ReadAloud.svelte';
  import RecentEvents from './RecentEvents.svelte';

  interface Props {
    table: Table;
    banner: string | null;
    showing: Showing;
    camera?: Camera;
  }

  const { table, banner, showing, camera }: Props = $props();
  const { view } = $derived(table);
  const { pictures, frame } = $derived(showing);
  const map = $derived(table.map === null ? undefined : showing.maps[table.map]);
  const heading = $derived.by(() => {
    if (view.fighting) return view.active ?? 'The fight';
    if (view.scene) return map ? 'A scene' : 'A scene unfolds';
    return othersIn(view).length > 0 ? 'Who is here' : 'The party';
  });
  const text = $derived(view.scene?.text);
</script>

{#snippet header()}
  <header>
    {#if banner}<p class="banner">{banner}</p>{/if}
    {#if view.fighting}
      <p class="round">{view.roundName}</p>
    {:else if !map && !text}
      <span class="emblem"><Icon name={view.scene ? 'scene' : 'screen-party'} /></span>
    {/if}
    <h1 class={['clipped', { overText: text && !map }]}>{heading}</h1>
    {#if view.fighting && view.next}<p class="next clipped">Next: <strong>{view.next}</strong></p>{/if}
  </header>
{/snippet}

{#if map}
  <div class="table">
    <div class={['side', { wide: isCrowd(groupsOf(view)) }]}>
      {@render header()}<CreatureList {view} {pictures} />
    </div>
    <div class="main">
      <MapView
        {table}
        {map}
        {pictures}
        {camera}
        viewport={frame.viewport}
        inch={frame.inch}
        ping={frame.ping}
      />
      {#if text}<ReadAloud {text} band />{/if}
      <RecentEvents {view} />
    </div>
  </div>
{:else}
  <div class="table bare">
    <div class="stage">
      {@render header()}{#if text}<ReadAloud {text} />{/if}<CreatureList {view} {pictures} upright />
    </div>
    {#if view.log.length + view.rolls.length > 0}<RecentEvents {view} />{/if}
  </div>
{/if}

<style>
  .table {
    display: flex;
    height: 100%;
    isolation: isolate;
  }
  .side,
  .main,
  .stage,
  .bare {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .side {
    flex: none;
    width: 17em;
    padding: 0.8em;
    border-right: 0.05em solid var(--line);
    background: var(--ground);
  }
  .wide {
    width: 20em;
  }
  .wide h1 {
    font-size: 1.8em;
  }
  .main,
  .stage {
    flex: 1;
  }
  .bare {
    background: radial-gradient(ellipse at 50% 35%, var(--card), var(--rail) 75%);
  }
  .stage {
    padding: 1.4em 1.6em 1em;
  }
  header {
    padding: 0 0.3em 0.3em;
  }
  .stage header {
    display: grid;
    justify-items: center;
    font-size: 1.6em;
  }
  .round,
  .banner {
    color: var(--muted);
    font-size: 0.85em;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .banner {
    width: fit-content;
    margin-bottom: 0.3em;
    padding: 0.1em 0.7em;
    border-radius: 0.3em;
    background: var(--party);
    color: var(--ground);
    font-weight: 700;
  }
  .emblem {
    color: var(--muted);
    font-size: 2em;
  }
  h1 {
    max-width: 100%;
    color: var(--accent);
    font-size: 2.4em;
  }
  .overText {
    font-size: 1.1em;
  }
  .next {
    color: var(--muted);
  }
  strong {
    color: var(--text);
    font-weight: 600;
  }
</style>
