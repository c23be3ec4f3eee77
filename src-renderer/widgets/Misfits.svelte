<!-- The stored values of a foe that do not fit the game as it now is. -->
<script lang="ts">
  import { misfitsIn } from '#shared/features/roster/misfits';
  import type { RawFields } from '#shared/forms/values';
  import { getSession } from '../state/contexts';
  import Button from '../ui/Button.svelte';

  const { traits, ondrop }: { traits: RawFields; ondrop?: (key: string) => void } = $props();
  const session = getSession();
  const misfits = $derived(misfitsIn(session.system, traits));
</script>

{#if misfits.length > 0}
  <div class="small" role="group" aria-label="What does not fit the game">
    {#each misfits as { key, reason } (key)}
      <p class="row">
        <span class="grow breaks problem">{reason}</span>
        {#if ondrop}
          <Button look="quiet" aria-label="Drop {key}" onclick={() => ondrop(key)}>Drop it</Button>
        {/if}
      </p>
    {/each}
    <p class="muted">
      What does not fit is kept, and left out of play until you change it {ondrop
        ? 'here'
        : 'in the Bestiary'} or change the game.
    </p>
  </div>
{/if}
