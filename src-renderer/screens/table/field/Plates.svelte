<!-- A plate along the bottom of each token's square, with its name or with its key and odds. -->
<script lang="ts">
  import { stableList } from '../../../ui/stable-list';
  import TargetKey from '../controls/TargetKey.svelte';
  import { labelFontFor, plateFor, type Label } from './token-labels';

  /** `tile` is in pixels. Plates that are not `shown` stay laid out, so that showing them costs next to nothing. */
  const { labels, tile, shown }: { labels: Label[]; tile: number; shown: boolean } = $props();
  const stable = stableList<Label>();
</script>

<div class={{ shown }} aria-hidden="true">
  {#each stable(labels) as label (label.key)}
    {const { key, x, y, size, name, letter, odds } = $derived(label)}
    {const plate = $derived(plateFor(size * tile - 1, labelFontFor(tile), name, letter, odds))}
    {#if plate}
      <span class="strip" data-plate-of={key} style:--x={x} style:--y={y} style:--size={size}>
        <span class={['plate', { odds }]} style:font-size="{plate.font}px">
          {#if plate.letter}<TargetKey letter={plate.letter} />{/if}{plate.text}
        </span>
      </span>
    {/if}
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    display: grid;
    opacity: 0;
    will-change: opacity;
    pointer-events: none;
  }
  .shown {
    opacity: 1;
  }
  /* Margins place it, since each positioned element is a layer that the browser sorts again in every frame. */
  .strip {
    --plate: min(var(--label) + 2px, var(--size) * var(--tile) / 2);
    grid-area: 1 / 1;
    margin-top: calc((var(--y) + var(--size)) * var(--tile) - var(--plate));
    margin-left: calc(var(--x) * var(--tile));
    display: flex;
    justify-content: center;
    width: calc(var(--size) * var(--tile));
    height: var(--plate);
  }
  .plate {
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding-inline: 0.1em;
    border-radius: 3px;
    background: var(--token);
    color: var(--token-text);
    font-family: var(--body);
    font-weight: 700;
    line-height: calc(var(--plate) - 2px);
    white-space: nowrap;
  }
  .odds {
    color: var(--accent-fill);
  }
</style>
