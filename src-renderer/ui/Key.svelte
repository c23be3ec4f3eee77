<script lang="ts">
  import { keyLabel } from './keys';

  const { keys }: { keys: string } = $props();
</script>

<kbd class="rigid">{keyLabel(keys)}</kbd>

<style>
  kbd {
    min-width: 18px;
    padding: 0 4px;
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    border-radius: 4px;
    color: var(--key, var(--muted));
    font: 400 11px / 16px var(--body);
    text-align: center;
    white-space: nowrap;
  }
</style>
