<script lang="ts">
  import { untrack } from 'svelte';
  import ActionBar from './ActionBar.svelte';
  import { getDesk } from './desk.svelte';
  import Dock from './Dock.svelte';
  import LineUp from './LineUp.svelte';
  import Log from './Log.svelte';
  import TurnOrder from './TurnOrder.svelte';

  const desk = getDesk();
  const turn = $derived(`${desk.session.state.fight.round} ${desk.session.state.fight.active}`);

  // A selection left over from the last turn would take the next amount typed.
  $effect(() => {
    void turn;
    untrack(() => desk.select([]));
  });
</script>

<div class="table">
  <TurnOrder />
  <div class="middle">
    <LineUp />
    <Dock />
    <ActionBar />
  </div>
  <Log />
</div>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(220px, 19vw, 290px) minmax(0, 1fr) clamp(260px, 23.5vw, 380px);
    height: 100%;
  }
  .middle {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 12px 14px;
  }
</style>
