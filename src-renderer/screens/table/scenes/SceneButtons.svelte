<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { npcsIn } from '#shared/features/scenes/staging';
  import { getDesk } from '../../../state/table-ui.svelte';
  import Button from '../../../ui/Button.svelte';
  import { KEYS, SCENE_KEYS } from '../controls/keys';
  import { openScenePanel } from './staging.svelte';

  const desk = getDesk();
  const { session, staging } = desk;
</script>

<div class="row">
  {#if !session.state.scene}
    <Button keys={SCENE_KEYS.scene} onclick={() => openScenePanel(desk)}>Scene</Button>
  {/if}
  <Button keys={KEYS.roll} onclick={() => desk.open({ kind: 'roll' })}>Check</Button>
  <Button
    keys={SCENE_KEYS.group}
    disabled={desk.order.length === 0}
    onclick={() => desk.open({ kind: 'group' })}
  >
    Group check
  </Button>
</div>
{#if session.state.scene}
  <div class="row ending" role="group" aria-label="End the scene">
    <span class="muted">The scene is</span>
    {#each ['won', 'lost', 'left'] as const as outcome (outcome)}
      <Button onclick={() => desk.send(staging.ending(outcome))}>{upperFirst(outcome)}</Button>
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
  .ending {
    flex-basis: 100%;
    order: -1;
  }
</style>
