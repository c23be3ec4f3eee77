<script lang="ts">
  import type { Fact } from '../../../src-shared/play/facts';
  import { tellingsOf } from '../../../src-shared/play/step';

  const MOST_ROWS = 4;

  /** What has happened in a step that is waiting for the DM, and is not in the log yet. */
  const { facts }: { facts: readonly Fact[] } = $props();
</script>

{#each tellingsOf(facts).slice(-MOST_ROWS) as { text, aside }, place (place)}
  <p class="row muted"><span class="grow">{text}</span>{aside}</p>
{/each}
