<script lang="ts">
  import { preparedFor } from '../../src-shared/prep/encounters/running';
  import { getDesk } from '../table/desk.svelte';
  import RunButton from './RunButton.svelte';

  /** At the Table, what has been prepared for a room. */
  const { dungeon, room }: { dungeon: string; room: string } = $props();
  const desk = getDesk();
  const { session } = desk;
  const isRunning = (id: string): boolean =>
    [session.state.encounter, session.state.scene?.prepared].some((each) => each?.origin === id);
  const prepared = $derived(
    preparedFor(session.prep.campaign, dungeon, room).filter(({ id }) => !isRunning(id)),
  );
</script>

{#each desk.isPast ? [] : prepared as encounter (encounter.id)}
  <div class="row" role="group" aria-label={encounter.name}>
    <span class="grow words">
      <span class="caption">{session.takenPrep.has(encounter.id) ? 'Played' : 'Prepared'}</span>
      <span class="clipped">{encounter.name}</span>
    </span>
    <RunButton {encounter} />
  </div>
{/each}

<style>
  .words {
    display: grid;
  }
</style>
