<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../widgets/Medallion.svelte';
  import { lettersFor } from '../controls/letters';

  const MOST_PIPS = 3;

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const camera = getCamera();
  const letters = $derived(lettersFor(session.state.creatures));
</script>

<div style:--tile="{camera.tile}px">
  {#each session.state.looseItems as { id, name, at } (id)}
    {#if at}<span class="item" title={name} style:--x={at.x} style:--y={at.y}>
        <Icon name="weapon" size="60%" />
      </span>{/if}
  {/each}
  {#each session.state.creatures as creature (creature.id)}
    {#if creature.at}
      <button
        class={{ dead: creature.life === 'dead' }}
        tabindex="-1"
        aria-label={creature.name}
        aria-pressed={selection.ids.includes(creature.id)}
        title={creature.name}
        data-creature={creature.id}
        style:--x={creature.at.x}
        style:--y={creature.at.y}
        style:--size={creature.size}
      >
        <Medallion {creature} letter={letters.get(creature.id)} />
        {#if creature.life !== 'dead' && !table.aim?.badge?.(creature)}
          <span class="pips" aria-hidden="true">
            {#each creature.effects.filter(({ zone }) => !zone).slice(0, MOST_PIPS) as { id, name } (id)}
              <span title={upperFirst(name)}>{upperFirst(name.slice(0, 2))}</span>
            {/each}
          </span>
        {/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  button,
  .item {
    position: absolute;
    top: calc(var(--y) * var(--tile));
    left: calc(var(--x) * var(--tile));
    width: calc(var(--size, 1) * var(--tile));
    aspect-ratio: 1;
  }
  button {
    z-index: 1;
    padding: calc(var(--tile) * 0.04);
    border-radius: 50%;
    outline: none;
    font-size: clamp(4px, var(--tile) * 0.29, 16px);
  }
  button:has(:global(.active, .badge)) {
    z-index: 2;
  }
  .pips {
    position: absolute;
    bottom: -0.3em;
    left: 50%;
    display: flex;
    gap: 1px;
    translate: -50%;
  }
  .pips span {
    padding: 0 0.2em;
    border-radius: 0.3em;
    background: var(--token-text);
    box-shadow: 0 0 0 1px var(--token);
    color: var(--token);
    font: 700 0.8em / 1.25 var(--body);
  }
  .dead {
    z-index: 0;
    scale: 0.7;
    opacity: 0.55;
  }
  .item {
    display: grid;
    place-items: center;
    color: var(--floor-ink);
  }
</style>
