<script lang="ts">
  import { untrack } from 'svelte';
  import { getDesk } from '../../state/table-ui.svelte';
  import Contests from '../../widgets/rulings/Contests.svelte';
  import Dock from './Dock.svelte';
  import Log from './log/Log.svelte';
  import Scene from './Scene.svelte';
  import SpoilsNotice from './spoils/SpoilsNotice.svelte';
  import TableNotes from './TableNotes.svelte';

  const desk = getDesk();
  const { session } = desk;
  desk.focus.claim({ reveal: (id) => queueMicrotask(() => desk.select([id])) });

  const turn = $derived(`${session.state.fight.round} ${session.state.fight.active}`);

  // A selection or an action left over from the last turn would take the next key pressed.
  $effect(() => {
    void turn;
    untrack(() => {
      if (desk.isPast) return;
      desk.select([]);
      if (desk.panel?.kind === 'action' || desk.panel?.kind === 'abilities') desk.panel = null;
    });
  });
</script>

<div class="three-columns">
  <Scene />
  <div class="side-column">
    <SpoilsNotice />
    <Dock />
    {#if !desk.panel && !session.pending}<div class="asides"><TableNotes /><Contests /></div>{/if}
    <Log />
  </div>
</div>

<style>
  .asides {
    min-height: 0;
    max-height: 45%;
    overflow-y: auto;
  }
  /* A room's key is read more often than these are. */
  :global(.dock:has(*)) + .asides {
    max-height: 19%;
  }
</style>
