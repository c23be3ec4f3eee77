<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { tileText } from '#shared/grid/geometry';
  import type { StandingFigure } from '#shared/prep/encounters/figures';
  import { tokenColourOf } from '../../ui/creature-icon';
  import Portrait from '../Portrait.svelte';

  /** A token in a map editor, sized by `--tile`. */
  const {
    figure,
    held = false,
    ...rest
  }: { figure: StandingFigure; held?: boolean } & HTMLButtonAttributes = $props();
  const { name, look, at, size, number, hidden, arrives } = $derived(figure);
</script>

<button
  class={['on-token', { hidden, later: arrives, held }]}
  aria-label={name}
  title={[name, hidden && 'hidden', arrives].filter(Boolean).join(', ')}
  data-at={tileText(at)}
  style:--x={at.x}
  style:--y={at.y}
  style:--size={size}
  style:--side={tokenColourOf(look)}
  {...rest}
>
  <Portrait creature={look} size={look.picture ? '100%' : '72%'} />
  {#if number}<span aria-hidden="true">{number}</span>{/if}
</button>

<style>
  button {
    position: absolute;
    top: calc(var(--y) * var(--tile));
    left: calc(var(--x) * var(--tile));
    z-index: 3;
    display: grid;
    place-items: center;
    width: calc(var(--size) * var(--tile));
    aspect-ratio: 1;
    border: max(1px, var(--tile) * 0.07) solid var(--side);
    border-radius: 50%;
    background: var(--token);
    box-shadow: 0 1px 4px rgb(0 0 0 / 45%);
    color: var(--side);
    cursor: inherit;
  }
  .hidden {
    border-style: dashed;
  }
  .later {
    border-radius: 22%;
  }
  .hidden > :global(:first-child),
  .later > :global(:first-child) {
    opacity: 0.6;
  }
  .held {
    z-index: 4;
    scale: 1.15;
    cursor: grabbing;
  }
  span {
    position: absolute;
    top: -0.5em;
    right: -0.5em;
    min-width: 1.4em;
    border-radius: 0.7em;
    background: var(--side);
    color: var(--token);
    font: 700 clamp(5px, var(--tile) * 0.33, 13px) / 1.4 var(--body);
    text-align: center;
  }
</style>
