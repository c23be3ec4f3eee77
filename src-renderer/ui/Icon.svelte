<script lang="ts">
  import outlines from 'virtual:game-icons';

  const { name, size = '1em', colour }: { name: string; size?: string; colour?: string } = $props();
  const length = $derived(/^\d+$/.test(size) ? `${size}px` : size);
</script>

<svg
  class="rigid"
  viewBox="0 0 512 512"
  style:width={length}
  style:height={length}
  style:color={colour}
  aria-hidden="true"
>
  <path d={outlines[name]} />
</svg>

<style>
  svg {
    display: block;
    /* A drawing keeps within its box, and clipping each of a crowd's would slow every frame. */
    overflow: visible;
    fill: currentColor;
  }
</style>
