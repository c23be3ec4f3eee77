<script lang="ts">
  import type { Campaign } from '#shared/prep/binder';
  import { encountersOf } from '#shared/prep/encounters/encounters';
  import { groundOf } from '#shared/prep/encounters/ground';
  import { duplicateEncounter } from '#shared/prep/encounters/making';
  import type { Encounter } from '#shared/prep/encounters/model';
  import { castOf, whereOf } from '#shared/prep/encounters/summary';
  import { packEncounter } from '#shared/prep/sharing/packing';
  import Thumbnail from '../../map/Thumbnail.svelte';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import RunButton from '../../widgets/RunButton.svelte';
  import ShareButton from '../../widgets/sharing/ShareButton.svelte';

  const { encounter }: { encounter: Encounter } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const bench = getWorkbench();
  const { id, name, kind } = $derived(encounter);
  const level = $derived(kind === 'fight' ? groundOf(prep.campaign, encounter)?.level : undefined);

  const change = (work: (campaign: Campaign) => void): void => notices.say(prep.change(work));
</script>

<li class="card" aria-label={name}>
  <button class="cover stack" aria-label={name} onclick={() => bench.open(id)}>
    <span class="picture muted">
      {#if level}
        <Thumbnail {level} side={400} />
      {:else}
        <Icon name={kind === 'fight' ? 'screen-encounters' : 'scene'} size="56px" />
      {/if}
    </span>
    <span class="name clipped">{name}</span>
    <small class="muted clipped">{whereOf(prep.campaign, encounter)}</small>
    <small class="clipped">{castOf(prep.campaign, encounter) || 'Nobody is in it'}</small>
  </button>
  {#if session.takenPrep.has(id)}<span class="caption played">Played</span>{/if}
  <div class="row">
    <span class="grow"><RunButton {encounter} /></span>
    <ShareButton {id} pack={packEncounter} />
    <Button once look="quiet" onclick={() => change((campaign) => duplicateEncounter(campaign, id))}>
      Duplicate
    </Button>
    <Button look="quiet" onclick={() => change((campaign) => encountersOf(campaign).remove(id))}>
      Delete
    </Button>
  </div>
</li>

<style>
  li {
    position: relative;
  }
  .played {
    position: absolute;
    top: 8px;
    left: 8px;
    padding: 2px 9px;
    border: 1px solid var(--edge);
    border-radius: 1em;
    background: var(--panel);
    color: var(--text);
    pointer-events: none;
  }
  li:has(.cover:hover) {
    border-color: var(--accent);
  }
  .cover {
    width: 100%;
    border-radius: 8px;
  }
  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 150px;
    margin-bottom: 6px;
    padding: 8px;
    border-radius: 8px 8px 0 0;
    background: var(--ground);
  }
  .name {
    font: 500 18px var(--title);
  }
  .name,
  small {
    padding: 0 12px;
  }
  small,
  div {
    font-size: 12px;
  }
  div {
    gap: 0;
    padding: 8px 2px 10px 12px;
  }
  div :global(button) {
    max-width: 100%;
    height: 28px;
  }
</style>
