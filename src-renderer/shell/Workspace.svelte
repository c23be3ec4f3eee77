<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import Amend from '../amend/Amend.svelte';
  import Bestiary from '../bestiary/Bestiary.svelte';
  import ClockButton from '../clock/ClockButton.svelte';
  import Deleted from '../deleted/Deleted.svelte';
  import Dungeons from '../dungeons/Dungeons.svelte';
  import Encounters from '../encounters/Encounters.svelte';
  import TrialBanner from '../forecast/TrialBanner.svelte';
  import History from '../history/History.svelte';
  import Loot from '../loot/Loot.svelte';
  import Notes from '../notes/Notes.svelte';
  import Party from '../party/Party.svelte';
  import { REVIEW_KEYS } from '../replay/bindings';
  import ReplayControls from '../replay/ReplayControls.svelte';
  import Timeline from '../replay/Timeline.svelte';
  import Rules from '../rules/Rules.svelte';
  import Search from '../search/Search.svelte';
  import { setDesk, type Desk } from '../table/desk.svelte';
  import Position from '../table/Position.svelte';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import { setDrafts } from '../ui/drafts.svelte';
  import { FormDraft } from '../ui/form-draft.svelte';
  import Workshop from '../workshop/Workshop.svelte';
  import Alerts from './Alerts.svelte';
  import CommandBar from './CommandBar.svelte';
  import type { Shell } from './shell.svelte';
  import TopBar from './TopBar.svelte';

  /** Every screen of an open campaign. It is made anew for each campaign, so its desk never changes. */
  const { shell, desk }: { shell: Shell; desk: Desk } = $props();
  const { review, session } = setDesk(untrack(() => desk));
  setDrafts(session.prep.drafts);
  // A draft that was typed for a secret step must not come back after a restart as a public one.
  new FormDraft('secret next', session, { keys: ['secretNext'], schemas: { secretNext: z.boolean() } });

  const PAGES = {
    party: Party,
    bestiary: Bestiary,
    encounters: Encounters,
    dungeons: Dungeons,
    loot: Loot,
    workshop: Workshop,
    notes: Notes,
    deleted: Deleted,
    rules: Rules,
  };

  /** The past is shown at the Table and in History alone. */
  function reachTable(): void {
    if (shell.screen !== 'table' && shell.screen !== 'history') shell.show('table');
  }

  function reachPanels(): void {
    if (shell.screen !== 'table' && shell.screen !== 'party')
      shell.show(desk.session.trial ? 'table' : 'party');
  }
</script>

{#if shell.screen !== 'campaigns'}
  <TopBar {shell} title={shell.library.openEntry?.name ?? ''}>
    <Position />
    {#snippet aside()}<ClockButton onreach={reachPanels} />{/snippet}
  </TopBar>
  <Alerts library={shell.library} />
  <TrialBanner />
  <main>
    {#if desk.notice}<p class="notice card" role="alert">{desk.notice}</p>{/if}
    {#if review.draft}
      {#key review.draft}
        <!-- Read once, since the screen is still asked for it while it closes. -->
        {const { draft } = review}
        <Amend {draft} onapplied={() => shell.show('table')} />
      {/key}
    {:else if shell.screen === 'table'}<Table />
    {:else if shell.screen === 'history'}<History
        name={shell.library.openEntry?.name ?? ''}
        onleave={() => shell.show('table')}
      />
    {:else}
      {const Screen = $derived(PAGES[shell.screen])}
      <Screen />
    {/if}
  </main>
  <footer class="row">
    <div class={['row', 'controls', { travel: !desk.isPast }]}>
      {#if desk.isPast}
        <ReplayControls />
      {:else}
        <Button
          keys="$mod+Z"
          disabled={!shell.undoTitle}
          title={shell.undoTitle}
          onclick={() => shell.travel('undo')}
        >
          {shell.undoTitle ? `Undo: ${shell.undoTitle}` : 'Nothing to undo'}
        </Button>
        {#if shell.redoTitle}
          <Button keys="$mod+Shift+Z" title={shell.redoTitle} onclick={() => shell.travel('redo')}>
            Redo: {shell.redoTitle}
          </Button>
        {/if}
      {/if}
    </div>
    <Timeline onreach={reachTable} />
    <div class="end">
      {#if desk.isPast && !review.draft}
        <Button look="primary" keys="Escape" onclick={() => shell.show('table')}>
          {desk.session.trial === 'simulation' ? 'To the end' : 'Back to now'}
        </Button>
      {:else if !desk.isPast}
        <Button keys={REVIEW_KEYS.replay} onclick={() => (reachTable(), review.replay.start())}>
          Replay
        </Button>
      {/if}
    </div>
  </footer>
{/if}
{#if shell.overlay === 'command-bar'}
  <CommandBar
    onclose={() => (shell.overlay = null)}
    onplayed={() => shell.show(shell.screen === 'party' ? 'party' : 'table')}
  />
{:else if shell.overlay === 'search'}
  <Search onclose={() => (shell.overlay = null)} />
{/if}

<style>
  footer {
    flex: none;
    height: 54px;
    padding: 0 18px 0 14px;
    border-top: 1px solid var(--line);
  }
  main {
    position: relative;
  }
  /* Of fixed widths, so that the timeline stays under the pointer as a replay begins. */
  .controls {
    flex: none;
    width: 39%;
  }
  /* Undo and Redo share the room evenly, and a short label leaves the rest to the other. */
  .travel {
    display: grid;
    grid-auto-columns: minmax(0, max-content);
    grid-auto-flow: column;
  }
  .end {
    display: grid;
    flex: none;
    width: 148px;
  }
  .notice {
    position: absolute;
    top: 22px;
    left: 50%;
    z-index: 8;
    max-width: 46%;
    padding: 8px 14px;
    translate: -50%;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    text-align: center;
  }
</style>
