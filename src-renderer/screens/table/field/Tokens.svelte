<script lang="ts">
  import type { Figure } from '#shared/rules/system/presentation';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSession } from '../../../state/contexts';
  import Icon from '../../../ui/Icon.svelte';
  import { TokenStates } from '../controls/token-states.svelte';
  import { coveredAmong, labelFontFor } from './token-labels';
  import Token from './Token.svelte';

  const { figures }: { figures: readonly Figure[] } = $props();
  const session = getSession();
  const camera = getCamera();
  const states = new TokenStates();

  const creatures = $derived(session.state.creatures.filter(({ at }) => at));
  const covered = $derived(coveredAmong(creatures, session.state.fight.active));
  const facings = $derived(
    new Map(figures.flatMap((each) => (each.kind === 'facing' ? [[each.creature, each.direction]] : []))),
  );
</script>

<div style:--tile="{camera.tile}px" style:--label="{labelFontFor(camera.tile)}px">
  {#each session.state.looseItems as { id, name, at } (id)}
    {#if at}<span class="item" title={name} style:--x={at.x} style:--y={at.y}>
        <Icon name="weapon" size="60%" />
      </span>{/if}
  {/each}
  {#each creatures as creature (creature.id)}
    <Token
      {creature}
      {states}
      tile={camera.tile}
      facing={facings.get(creature.id)}
      covered={covered.has(creature.id)}
    />
  {/each}
</div>

<style>
  .item {
    position: absolute;
    top: calc(var(--y) * var(--tile));
    left: calc(var(--x) * var(--tile));
    display: grid;
    place-items: center;
    width: var(--tile);
    aspect-ratio: 1;
    color: var(--floor-ink);
  }
</style>
