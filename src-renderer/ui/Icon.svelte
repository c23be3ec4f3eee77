<script lang="ts">
  import outlines from 'virtual:game-icons';

  const { name, size = '1em' }: { name: string; size?: string } = $props();
</script>

<svg class="rigid" viewBox="0 0 512 512" width={size} height={size} aria-hidden="true">
  <path d={outlines[name]} />
</svg>

<style>
  svg {
    display: block;
    fill: currentColor;
  }
</style>
