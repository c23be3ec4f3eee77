<script lang="ts">
  /** `low`, `value` and `high` are fractions of the bar's width. */
  const { low, value, high, tone }: { low: number; value: number; high: number; tone: string } = $props();
</script>

<svg height="17" width="100%" aria-hidden="true" style:color="var(--{tone})">
  <rect class="track" y="3" width="100%" height="7" rx="2" />
  <rect y="3" width="{value * 100}%" height="7" rx="2" fill="currentColor" />
  <line x1="{low * 100}%" x2="{high * 100}%" y1="13.5" y2="13.5" />
  {#each [low, high] as end, nth (nth)}<line x1="{end * 100}%" x2="{end * 100}%" y1="11" y2="16" />{/each}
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
  }
</style>
