<!-- Says, beside a verdict, what the simulated fights behind it left out. -->
<script lang="ts">
  import { unplayedText, type Unplayed } from '#shared/simulation/unplayed';

  const { unplayed }: { unplayed: readonly Unplayed[] } = $props();
</script>

{#if unplayed.length > 0}
  <p class="breaks" role="note" aria-label="Not played">{unplayedText(unplayed)}.</p>
{/if}

<style>
  p {
    margin: 2px 0 4px;
    padding-left: 8px;
    border-left: 2px solid var(--accent);
    font-size: 12.5px;
  }
</style>
