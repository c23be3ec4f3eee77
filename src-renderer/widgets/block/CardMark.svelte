<!-- Says how much of an ability is played, and opens its card. -->
<script lang="ts">
  import { playedOf } from '#shared/rules/activity-text/played';
  import type { BlockEntry } from '#shared/rules/stat-block';
  import { cards } from '../../state/cards.svelte';
  import PlayedMark from '../PlayedMark.svelte';

  const { entry, actor }: { entry: BlockEntry; actor?: string } = $props();
  const played = $derived(playedOf(entry.activity));
</script>

<button
  type="button"
  class="rigid"
  aria-label="Card of {entry.activity.name}, {played}"
  onclick={({ currentTarget }) => cards.open(currentTarget, { activity: entry.own, actor })}
>
  <PlayedMark {played} />
</button>
