<script lang="ts">
  import type { FightResult } from '#shared/views/fight-result';
  import { getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';

  /** The fight never ends by itself, since the party may want more turns to tend the dying. */
  const { result }: { result: FightResult } = $props();
  const table = getTableUi();
</script>

<div class={['row', 'card', { over: result.isOver }]}>
  <span class="grow" role="status" aria-label="How the fight has gone">{result.text}</span>
  <Button
    look={result.isOver ? 'primary' : 'quiet'}
    keys={KEYS.endFight}
    onclick={() => table.send({ type: 'end' })}
  >
    {result.isOver ? 'End the fight' : 'End it anyway'}
  </Button>
</div>

<style>
  div {
    padding: 3px 3px 3px 10px;
  }
  .over {
    border-color: var(--accent);
    font-weight: 600;
  }
</style>
