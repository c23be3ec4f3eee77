<script lang="ts">
  import { standingOf } from '#shared/features/encounters/pausing';
  import type { Campaign } from '#shared/prep/binder';
  import { encountersOf } from '#shared/prep/encounters/encounters';
  import { exampleEncounter, startEncounter } from '#shared/prep/encounters/making';
  import { findEncounters } from '#shared/prep/encounters/summary';
  import { getFocus, getNotices, getPrep, getSession, getTableUi } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { bind } from '../../ui/keys';
  import { playAtTable } from '../../widgets/running';
  import EncounterCard from './EncounterCard.svelte';
  import ImportEncounter from './ImportEncounter.svelte';
  import { KEYS } from './keys';

  const PAGE = 24;

  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const table = getTableUi();
  const focus = getFocus();
  const bench = getWorkbench();
  let search = $state('');
  let pages = $state(1);

  const isEmpty = $derived(encountersOf(prep.campaign).all.length === 0);
  const found = $derived(findEncounters(prep.campaign, search));
  const paused = $derived(session.state.elsewhere.toReversed());

  const open = (make: (campaign: Campaign) => string): void =>
    notices.say(prep.change((campaign) => bench.open(make(campaign))));
  const newFight = (): void => open((campaign) => startEncounter(campaign, 'fight'));
  const newScene = (): void => open((campaign) => startEncounter(campaign, 'diplomatic'));

  bench.addKeys(() => [bind(KEYS.fight, 'A new fight', newFight), bind(KEYS.scene, 'A new scene', newScene)]);
</script>

<div class="screen column">
  <header class="row rigid line-below">
    <h2 class="grow">Encounters</h2>
    {#if !isEmpty}
      <input bind:value={search} aria-label="Find an encounter" placeholder="Find by name, foe or place" />
    {/if}
    <ImportEncounter />
    <Button keys={KEYS.scene} title="Diplomacy, an obstacle or a puzzle" onclick={newScene}>New scene</Button>
    <Button keys={KEYS.fight} look="primary" onclick={newFight}>New fight</Button>
  </header>
  {#if paused.length > 0}
    <ul class="row paused wrap" aria-label="Paused fights">
      {#each paused as fight (fight.id)}
        <li class="card row">
          <span class="caption">Paused</span>
          <strong class="clipped bold">{fight.name}</strong>
          <span class="muted clipped">{standingOf(session.state, fight)}</span>
          <Button onclick={() => playAtTable(table, focus, { type: 'resume', paused: fight.id })}>
            Resume
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if isEmpty}
    <div class="vacant grow">
      <span class="muted"><Icon name="screen-encounters" size="64px" /></span>
      <h2>No encounter yet</h2>
      <p class="muted">
        Pick foes, give them ground to stand on, and see how the fight is likely to go for tonight’s party. Or
        prepare a parley, an obstacle or a puzzle.
      </p>
      <Button onclick={() => open((campaign) => exampleEncounter(campaign, session.state))}>
        Start from an example
      </Button>
    </div>
  {:else if found.length === 0}
    <p class="vacant grow muted">No encounter has that in it.</p>
  {:else}
    <div class="list scrolls">
      <ul class="cards" aria-label="Encounters">
        {#each found.slice(0, pages * PAGE) as encounter (encounter.id)}<EncounterCard {encounter} />{/each}
      </ul>
      {#if found.length > pages * PAGE}<Button onclick={() => pages++}>Show older ones</Button>{/if}
    </div>
  {/if}
</div>

<style>
  .screen {
    height: 100%;
  }
  header {
    height: 48px;
    padding: 0 18px;
  }
  input {
    width: 240px;
  }
  .paused {
    padding: 14px 18px 0;
  }
  .paused li {
    max-width: 560px;
    padding: 5px 5px 5px 12px;
  }
  .paused :global(button) {
    flex: none;
    height: 28px;
  }
  .list {
    display: grid;
    gap: 14px;
    padding: 14px 18px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: 14px;
  }
</style>
