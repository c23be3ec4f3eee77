<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import Bestiary from '../screens/bestiary/Bestiary.svelte';
  import Deleted from '../screens/deleted/Deleted.svelte';
  import Dungeons from '../screens/dungeons/Dungeons.svelte';
  import Encounters from '../screens/encounters/Encounters.svelte';
  import Game from '../screens/game/Game.svelte';
  import Amend from '../screens/history/amend/Amend.svelte';
  import History from '../screens/history/History.svelte';
  import Loot from '../screens/loot/Loot.svelte';
  import Notes from '../screens/notes/Notes.svelte';
  import Party from '../screens/party/Party.svelte';
  import Rules from '../screens/rules/Rules.svelte';
  import ClockButton from '../screens/table/clock/ClockButton.svelte';
  import ReminderNotices from '../screens/table/clock/ReminderNotices.svelte';
  import Position from '../screens/table/Position.svelte';
  import Table from '../screens/table/Table.svelte';
  import Workshop from '../screens/workshop/Workshop.svelte';
  import { tour } from '../state/tour.svelte';
  import { FormDraft } from '../ui/form-draft.svelte';
  import OpenCard from '../widgets/OpenCard.svelte';
  import TableResult from '../widgets/tables/TableResult.svelte';
  import Alerts from './Alerts.svelte';
  import CommandBar from './CommandBar.svelte';
  import { setContexts, type Contexts } from './contexts';
  import { readNotesWhenIdle } from './read-ahead.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import Search from './Search.svelte';
  import type { Shell } from './shell.svelte';
  import TopBar from './TopBar.svelte';
  import Tour from './tour/Tour.svelte';
  import TrialBanner from './TrialBanner.svelte';
  import UndoButtons from './UndoButtons.svelte';

  /** Every screen of an open campaign. It is made anew for each campaign, so its contexts never change. */
  const { shell, contexts }: { shell: Shell; contexts: Contexts } = $props();
  const { session, notices, review } = untrack(() => (setContexts(contexts), contexts));
  // A draft that was typed for a secret step must not come back after a restart as a public one.
  new FormDraft('secret next', session, { keys: ['secretNext'], schemas: { secretNext: z.boolean() } });
  readNotesWhenIdle(session);

  const PAGES = {
    party: Party,
    bestiary: Bestiary,
    encounters: Encounters,
    dungeons: Dungeons,
    loot: Loot,
    workshop: Workshop,
    notes: Notes,
    deleted: Deleted,
  };

  function reachPanels(): void {
    if (shell.screen !== 'table' && shell.screen !== 'party') shell.show(session.trial ? 'table' : 'party');
  }
</script>

{#snippet undo()}<UndoButtons {shell} />{/snippet}

{#if shell.screen !== 'campaigns'}
  <TopBar {shell} title={shell.library.openEntry?.name ?? ''}>
    <Position />
    {#snippet aside()}<ClockButton onreach={reachPanels} />{/snippet}
  </TopBar>
  <Alerts library={shell.library} />
  <TrialBanner />
  {#if (shell.screen === 'table' || shell.screen === 'party') && !review.draft}<ReminderNotices />{/if}
  <main>
    {#if notices.text}<p class="notice card" role="alert">{notices.text}</p>{/if}
    {#if review.draft}
      {#key review.draft}
        <!-- The draft is read once, because Amend still reads its prop while it closes. -->
        {const { draft } = review}
        <Amend {draft} onapplied={() => shell.show('table')} />
      {/key}
    {:else if shell.screen === 'game'}<Game />
    {:else if shell.screen === 'rules'}<Rules />
    {:else if shell.screen === 'history'}<History
        name={shell.library.openEntry?.name ?? ''}
        onleave={() => shell.show('table')}
      />
    {:else}
      {const Screen = $derived(shell.screen === 'table' ? null : PAGES[shell.screen])}
      <!-- These screens read the rules once, so they are made anew when a defined game changes. -->
      {#key session.system}
        {#if Screen}<Screen />{:else}<Table {undo} />{/if}
      {/key}
    {/if}
    {#if !review.draft}<TableResult />{/if}
  </main>
  {#if session.isPast}<ReplayBar onleave={() => shell.show('table')} />
  {:else if shell.screen !== 'table'}<footer class="row rigid line-above small">{@render undo()}</footer>{/if}
{/if}
<OpenCard />
{#if tour.values.campaign === session.campaign && !session.trial}<Tour {shell} {contexts} />{/if}
{#if shell.overlay === 'command-bar'}
  <CommandBar
    onclose={() => (shell.overlay = null)}
    onplayed={() => shell.show(shell.screen === 'party' ? 'party' : 'table')}
  />
{:else if shell.overlay === 'search'}
  <Search atTable={shell.screen === 'table'} onclose={() => (shell.overlay = null)} />
{/if}

<style>
  footer {
    height: 42px;
    padding-inline: 10px;
  }
  main {
    position: relative;
  }
  .notice {
    position: absolute;
    top: 22px;
    left: 50%;
    z-index: 11;
    max-width: 46%;
    padding: 8px 14px;
    translate: -50%;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    text-align: center;
  }
</style>
