<script lang="ts">
  import type { Table } from '#shared/ipc/display/message';
  import type { SeenCreature } from '#shared/views/view';
  import { groupsOf, isCrowd } from './creature-groups';
  import CreatureCard from './CreatureCard.svelte';
  import { shrinkToFit } from './fitting';

  interface Props {
    view: Table['view'];
    pictures: Record<string, string>;
    upright?: boolean;
    only?: SeenCreature[];
  }

  const { view, pictures, upright = false, only }: Props = $props();
  const groups = $derived(only ? [{ title: 'Who is affected', creatures: only }] : groupsOf(view));
  const tight = $derived(!upright && isCrowd(groups));
</script>

<div class={['box', { upright, tight }]} {@attach shrinkToFit(groups, upright ? 0.3 : 0.5)}>
  <div class="groups">
    {#each groups as { title, creatures } (title)}
      <div>
        {#if groups.length > 1}<h2>{title}</h2>{/if}
        <ol aria-label={title}>
          {#each creatures as creature, place (place)}<CreatureCard
              {creature}
              {view}
              {pictures}
              {upright}
              {tight}
            />{/each}
        </ol>
      </div>
    {/each}
  </div>
</div>

<style>
  .box {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
  }
  h2 {
    padding: 0.9em 0.4em 0;
    color: var(--muted);
    font: 400 0.85em / 1.2 var(--body);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding-top: 0.6em;
  }
  .tight ol {
    gap: 0.12em;
    padding-top: 0.3em;
  }
  .upright {
    display: grid;
  }
  .upright .groups {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em 3em;
    margin-block: auto;
  }
  .upright h2 {
    font-size: 1.1em;
    text-align: center;
  }
  .upright ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em 0.7em;
    padding-top: 0.8em;
  }
</style>
