<script lang="ts">
  import { logEntriesOf } from '#shared/rules/facts';
  import type { Fact } from '#shared/rules/registered';

  const MOST_ROWS = 4;

  /** Shows the last log lines of a step that is waiting for the DM's answer, and so is not in the log yet. */
  const { facts }: { facts: readonly Fact[] } = $props();
</script>

{#each logEntriesOf(facts).slice(-MOST_ROWS) as { text, aside }, place (place)}
  <p class="row muted"><span class="grow">{text}</span>{aside}</p>
{/each}
