<script lang="ts">
  import type { PendingReward } from '#shared/features/spoils/rewards';
  import { findText } from '#shared/prep/loot/wording';
  import type { Command } from '#shared/rules/registered';
  import { withCommas } from '#shared/util/text';
  import Button from '../../../ui/Button.svelte';

  const {
    pending,
    title,
    send,
  }: { pending: PendingReward; title: string; send: (command: Command) => unknown } = $props();
  const { origin, reward } = $derived(pending);
  const contents = $derived([
    ...reward.parcels.flatMap(({ items }) => items.map(findText)),
    ...(reward.experience > 0 ? [`${withCommas(reward.experience)} experience`] : []),
  ]);
</script>

<div class="reward stack" role="group" aria-label={title}>
  <h3 class="caption clipped">{title}</h3>
  <p class="clipped" title={contents.join(', ')}>{contents.join(', ')}</p>
  <div class="row">
    <Button onclick={() => send({ type: 'reward', origin })}>Give the reward</Button>
    <Button look="quiet" onclick={() => send({ type: 'reward', origin, dropped: true })}>Drop it</Button>
  </div>
</div>

<style>
  .reward {
    gap: 4px;
  }
  .reward :global(button) {
    height: 24px;
    font-size: 12px;
  }
</style>
