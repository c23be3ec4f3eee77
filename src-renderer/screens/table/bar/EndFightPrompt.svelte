<script lang="ts">
  import type { FightResult } from '#shared/views/fight-result';
  import { getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';

  /** The fight never ends by itself, since the party may want more turns to tend the dying. */
  const { result }: { result: FightResult } = $props();
  const table = getTableUi();
</script>

<span
  class={['grow', 'clipped', { 'accent bold': result.isOver }]}
  role="status"
  aria-label="How the fight has gone"
  title={result.text}
>
  {result.text}
</span>
<Button
  look={result.isOver ? 'primary' : 'plain'}
  keys={KEYS.endFight}
  onclick={() => table.send({ type: 'end' })}
>
  {result.isOver ? 'End the fight' : 'End it anyway'}
</Button>

<style>
  span {
    text-align: right;
  }
</style>
