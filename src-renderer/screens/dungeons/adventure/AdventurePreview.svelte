<script lang="ts">
  import { xor } from 'es-toolkit';
  import { notesFrom, warningsOn, type Choices } from '#shared/formats/adventure/fill';
  import type { AdventurePlan } from '#shared/formats/adventure/plan';
  import { counted } from '#shared/util/text';
  import Markdown from '../../../ui/Markdown.svelte';
  import PreviewedRoom from './PreviewedRoom.svelte';

  let { plan, choices = $bindable() }: { plan: AdventurePlan; choices: Choices } = $props();
  const { levels, appendix } = $derived(plan.adventure);
  const notes = $derived(notesFrom(plan));
  let showsNotes = $state(false);
</script>

<div role="status" class="small">
  <p>{counted(plan.rooms.length, 'room')} on {counted(levels.length, 'level')}.</p>
  {#each warningsOn(plan, choices) as warning, at (at)}<p class="problem">{warning}</p>{/each}
</div>
{#if appendix.foes.length > 0}
  <div class="row wrap small" role="group" aria-label="Stat blocks">
    <span class="muted">Add its stat blocks to the bestiary:</span>
    {#each appendix.foes as foe (foe.id)}
      <label class="row">
        <input
          type="checkbox"
          checked={!choices.leftOut.includes(foe.id)}
          onchange={() => (choices.leftOut = xor(choices.leftOut, [foe.id]))}
        />{foe.name}
      </label>
    {/each}
  </div>
{/if}
{#if notes}
  <details class="small" bind:open={showsNotes}>
    <summary>For the dungeon’s notes: {counted(notes.split(/\s+/).length, 'word')}</summary>
    {#if showsNotes}<Markdown text={notes} />{/if}
  </details>
{/if}
<ol aria-label="Rooms of the adventure">
  {#each plan.rooms as room (room.key)}
    <PreviewedRoom {room} namesLevel={plan.dungeon.levels.length > 1} bind:choices />
  {/each}
</ol>
