<script lang="ts">
  import { untrack } from 'svelte';
  import { waitingText } from '../../src-shared/play/loot/offering';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import { SPOILS_KEY } from './bindings';

  const desk = getDesk();
  const { session } = desk;
  const waiting = $derived(waitingText(session.system, session.state));
  const hasJustEnded = $derived(desk.stage === 'ended');

  let wasOver = untrack(() => hasJustEnded);
  $effect(() => {
    const isNews = hasJustEnded && !wasOver;
    wasOver = hasJustEnded;
    untrack(() => {
      if (isNews && session.state.spoils && !desk.isPast && !desk.panel && !session.pending)
        desk.open({ kind: 'spoils' });
    });
  });
</script>

{#if waiting && desk.stage !== 'fighting' && !desk.isPast && !desk.panel && !session.pending}
  <section class="card row" aria-label="Waiting to be handed out">
    <p class="grow"><span class="caption">Spoils</span><br /><small>{waiting}</small></p>
    <Button keys={SPOILS_KEY} onclick={() => desk.open({ kind: 'spoils' })}>Hand out</Button>
  </section>
{/if}

<style>
  section {
    flex: none;
    margin: 8px 8px 0;
    padding: 8px 10px;
  }
  section :global(button) {
    flex: none;
  }
</style>
