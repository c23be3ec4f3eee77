<script lang="ts">
  import { untrack } from 'svelte';
  import { waitingText } from '#shared/features/spoils/offering';
  import { hasSpoilsToHandOut } from '#shared/model/spoils';
  import type { FightStage } from '#shared/model/state';
  import { findsLoot } from '#shared/views/finds-loot';
  import { getDesk } from '../../../state/desk.svelte';
  import Button from '../../../ui/Button.svelte';
  import { SPOILS_KEY } from './bindings';

  const desk = getDesk();
  const { session } = desk;
  const waiting = $derived(waitingText(session.system, session.state));

  let before = untrack(() => ({ count: session.steps.length, stage: desk.stage }));

  function follow(count: number, stage: FightStage): void {
    const { panel, isPast } = desk;
    const hasSpoils = hasSpoilsToHandOut(session.state);
    const latest = session.steps.at(-1);
    const hasJustEnded = stage === 'ended' && before.stage !== 'ended' && !panel;
    const hasJustFound = count > before.count && latest !== undefined && findsLoot(latest);
    const isFightBack = stage === 'fighting' && before.stage !== 'fighting';
    if (count < before.count && panel?.kind === 'spoils' && (!session.state.spoils || isFightBack))
      desk.panel = null;
    else if ((hasJustEnded || hasJustFound) && hasSpoils && !isPast) desk.open({ kind: 'spoils' });
    before = { count, stage };
  }

  $effect(() => {
    // A step that waits for an answer shows the fight as over before its reward is there.
    if (session.pending) return;
    const [count, stage] = [session.steps.length, desk.stage];
    untrack(() => follow(count, stage));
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
