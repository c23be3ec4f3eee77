<script lang="ts">
  import { isNeutral, isNpc } from '#shared/model/creature';
  import { whyNoOffer } from '#shared/tactics/offer';
  import { previewOffer } from '#shared/tactics/offer-words';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';

  const session = getSession();
  const table = getTableUi();

  const { active } = $derived(session);
  const npc = $derived(
    active && isNpc(active) && !isNeutral(active) && !session.pending ? active : undefined,
  );
  const whyNone = $derived(npc && whyNoOffer(session));
  const line = $derived(table.offer?.line);

  // The turn is worked out when the browser is idle, so that it never delays drawing an action.
  $effect(() => {
    const { revision, game } = session;
    if (!npc || whyNone) return;
    const wait = requestIdleCallback(() => (table.lastOffer = { revision, offer: previewOffer(game) }), {
      timeout: 300,
    });
    return () => cancelIdleCallback(wait);
  });
</script>

<div class="offer">
  {#if whyNone}
    <span class="words muted smaller" title={whyNone}>{whyNone}</span>
  {:else if npc && line}
    <Button
      keys={KEYS.offer}
      aria-label="Play: {line}"
      title="Play {npc.name}’s whole turn: {line}"
      onclick={() => table.acceptOffer()}
    >
      <span class="words smaller">{line}</span>
    </Button>
  {/if}
</div>

<style>
  /* The suggestion fills the spare width, so that no button moves when it appears. */
  .offer {
    display: flex;
    flex: 1 1 0;
    justify-content: flex-end;
    align-items: center;
    min-width: 0;
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    line-height: 14px;
    text-align: left;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .offer :global(button) {
    border-color: var(--foes);
  }
</style>
