<script lang="ts">
  import { preparedFor } from '#shared/prep/encounters/running';
  import { getPrep, getSession } from '../../../state/contexts';
  import RunButton from '../../../widgets/RunButton.svelte';

  /** Lists the encounters that are prepared for a room and not yet running, each with a button to run it. */
  const { dungeon, room }: { dungeon: string; room: string } = $props();
  const session = getSession();
  const prep = getPrep();
  const running = $derived.by(() => {
    const { encounter, scene, exploration } = session.state;
    const joined = encounter?.rooms?.includes(room) ? exploration.visit?.memory.fights?.[room] : undefined;
    return [encounter, scene?.prepared, joined].map((each) => each?.origin);
  });
  const prepared = $derived(
    preparedFor(prep.campaign, dungeon, room).filter(({ id }) => !running.includes(id)),
  );
</script>

{#each session.isPast ? [] : prepared as encounter (encounter.id)}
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
