<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCamera } from './camera.svelte';

  /** A drawing on the field, measured in tiles. It lies under the tokens. */
  const { children }: { children: Snippet } = $props();
  const camera = getCamera();
</script>

<svg width="1" height="1" aria-hidden="true">
  <g transform="scale({camera.tile})">{@render children()}</g>
</svg>

<style>
  svg {
    position: absolute;
    overflow: visible;
    pointer-events: none;
  }
</style>
