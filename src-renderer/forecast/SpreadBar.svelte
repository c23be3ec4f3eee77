<script lang="ts">
  /** All three are shares of the whole width. */
  const { low, value, high, tone }: { low: number; value: number; high: number; tone: string } = $props();
</script>

<svg height="14" width="100%" aria-hidden="true" style:color="var(--{tone})">
  <rect class="track" y="4" width="100%" height="6" rx="3" />
  <rect y="4" width="{value * 100}%" height="6" rx="3" fill="currentColor" />
  <line x1="{low * 100}%" x2="{high * 100}%" y1="7" y2="7" />
  {#each [low, high] as end, nth (nth)}<line x1="{end * 100}%" x2="{end * 100}%" y1="2" y2="12" />{/each}
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
  .track {
    fill: var(--line);
  }
  line {
    stroke: var(--text);
    stroke-width: 1.25;
  }
</style>
