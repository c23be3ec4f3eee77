<script lang="ts">
  import { untrack } from 'svelte';
  import { waitingText } from '#shared/features/spoils/offering';
  import { hasSpoilsToHandOut } from '#shared/model/spoils';
  import type { FightStage } from '#shared/model/state';
  import { findsLoot } from '#shared/views/finds-loot';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { SPOILS_KEY } from '../controls/keys';
  import SpoilsPanel from './SpoilsPanel.svelte';

  const session = getSession();
  const table = getTableUi();
  const waiting = $derived(waitingText(session.system, session.state));

  let before = untrack(() => ({ count: session.steps.length, stage: session.stage }));

  function follow(count: number, stage: FightStage): void {
    const hasSpoils = hasSpoilsToHandOut(session.state);
    const latest = session.steps.at(-1);
    const hasJustEnded = stage === 'ended' && before.stage !== 'ended' && !table.panel;
    const hasJustFound = count > before.count && latest !== undefined && findsLoot(latest);
    const isFightBack = stage === 'fighting' && before.stage !== 'fighting';
    if (count < before.count && table.isOpen(SpoilsPanel) && (!session.state.spoils || isFightBack))
      table.close();
    else if ((hasJustEnded || hasJustFound) && hasSpoils && !session.isPast) table.open(SpoilsPanel);
    before = { count, stage };
  }

  $effect(() => {
    // A pending step can show the fight as over before its reward has arrived, so wait for it to finish.
    if (session.pending) return;
    const count = session.steps.length;
    const stage = session.stage;
    untrack(() => follow(count, stage));
  });
</script>

{#if waiting && session.stage !== 'fighting' && !session.isPast && !table.panel && !session.pending}
  <section class="card row rigid" aria-label="Waiting to be handed out">
    <p class="grow"><span class="caption">Spoils</span><br /><small>{waiting}</small></p>
    <Button keys={SPOILS_KEY} onclick={() => table.open(SpoilsPanel)}>Hand out</Button>
  </section>
{/if}

<style>
  section {
    margin: 8px 8px 0;
    padding: 8px 10px;
  }
  section :global(button) {
    flex: none;
  }
</style>
