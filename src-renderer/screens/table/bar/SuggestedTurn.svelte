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

{#if whyNone}
  <p class="grow muted" title={whyNone}>{whyNone}</p>
{:else if npc && line}
  <p class="grow" title={line}><span class="muted">Suggested:</span> {line}</p>
  <Button
    keys={KEYS.offer}
    aria-label="Play it: {line}"
    title="Play {npc.name}’s whole turn"
    onclick={() => table.acceptOffer()}
  >
    Play it
  </Button>
{/if}

<style>
  /* A long turn takes a second line. */
  p {
    display: -webkit-box;
    overflow: hidden;
    line-height: 14px;
    text-align: right;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
