<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Opens by itself once it holds something, and stays open when that is cleared. */
  const { title, isFilled, children }: { title: string; isFilled: boolean; children: Snippet } = $props();
  const opens = $derived(isFilled);
</script>

<details class="line-above" {@attach (fold) => void (opens && (fold.open = true))}>
  <summary class="muted small">{title}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    padding: 4px 0;
    cursor: pointer;
  }
  div {
    gap: 8px;
    padding-bottom: 8px;
  }
</style>
