<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { npcsIn } from '#shared/features/scenes/staging';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { NEW_NPC_KEY } from '../../../widgets/people/npc-maker.svelte';
  import { SCENE_KEYS } from '../controls/keys';
  import GroupPanel from '../panels/GroupPanel.svelte';
  import NpcPanel from '../panels/NpcPanel.svelte';
  import { openScenePanel } from './bindings';
  import { getStaging } from './staging.svelte';

  const session = getSession();
  const table = getTableUi();
  const staging = getStaging();
</script>

<div class="row rigid">
  {#if !session.state.scene}
    <Button keys={SCENE_KEYS.scene} onclick={() => openScenePanel(table)}>Scene</Button>
  {/if}
  <Button
    keys={SCENE_KEYS.group}
    disabled={session.order.length === 0}
    onclick={() => table.open(GroupPanel)}
  >
    Group check
  </Button>
  <Button keys={NEW_NPC_KEY} title="Make up an NPC" onclick={() => table.open(NpcPanel)}>NPC</Button>
</div>
{#if session.state.scene}
  <div class="row rigid" role="group" aria-label="End the scene">
    <span class="muted">The scene is</span>
    {#each ['won', 'lost', 'left'] as const as outcome (outcome)}
      <Button onclick={() => table.send(staging.ending(outcome))}>{upperFirst(outcome)}</Button>
    {/each}
    {#if npcsIn(session.state).length > 0}
      <label class="row muted">
        <input type="checkbox" bind:checked={staging.npcsStay} /> and its NPCs stay
      </label>
    {/if}
  </div>
{/if}

<style>
  .row {
    gap: 5px;
  }
</style>
