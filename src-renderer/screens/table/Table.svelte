<!-- The Table screen, where the game is played: the turn order, the field or scene, and the panels and log. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getFocus, getSelection, getSession, getTableUi } from '../../state/contexts';
  import Contests from '../../widgets/rulings/Contests.svelte';
  import Dock from './Dock.svelte';
  import Log from './log/Log.svelte';
  import AbilityList from './panels/AbilityList.svelte';
  import ActionPanel from './panels/ActionPanel.svelte';
  import PlayArea from './PlayArea.svelte';
  import SpoilsNotice from './spoils/SpoilsNotice.svelte';
  import TableNotes from './TableNotes.svelte';

  const session = getSession();
  const focus = getFocus();
  const selection = getSelection();
  const table = getTableUi();
  focus.claim({ reveal: (id) => queueMicrotask(() => selection.select([id])) });

  const turn = $derived(`${session.state.fight.round} ${session.state.fight.active}`);

  // A selection or an action left over from the last turn would take the next key pressed.
  $effect(() => {
    void turn;
    untrack(() => {
      if (session.isPast) return;
      selection.select([]);
      if (table.isOpen(ActionPanel) || table.isOpen(AbilityList)) table.close();
    });
  });
</script>

<div class="three-columns">
  <PlayArea />
  <div class="side-column">
    <SpoilsNotice />
    <Dock />
    {#if !table.panel && !session.pending}<div class="asides scrolls"><TableNotes /><Contests /></div>{/if}
    <Log />
  </div>
</div>

<style>
  .asides {
    min-height: 0;
    max-height: 45%;
  }
  /* These give up space first, because the DM reads a room's key more often. */
  :global(.dock:has(*)) + .asides {
    max-height: 19%;
  }
</style>
