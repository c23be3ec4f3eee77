<script lang="ts">
  import { standingOf } from '../../src-shared/play/encounters/pausing';
  import type { Wave } from '../../src-shared/play/encounters/model';
  import { itemText } from '../../src-shared/play/kit';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import { WAITING_KEYS } from './bindings';

  /** Under the turn order: the waves that are still to come, and the fights that are paused. */
  const desk = getDesk();
  const { session } = desk;

  const waves = $derived(desk.stage === 'ended' ? [] : (session.state.encounter?.waves ?? []));
  const paused = $derived((session.state.paused ?? []).toReversed());

  const whoIsIn = ({ bands }: Wave): string =>
    bands.map(({ name, members }) => itemText({ name, count: members.length })).join(', ');
</script>

{#if waves.length + paused.length > 0}
  <ul aria-label="Waves and paused fights">
    {#each waves as wave, nth (wave.id)}
      <li class="card">
        <span class="row">
          <strong class="grow clipped" title={wave.name}>{wave.name}</strong>
          <span class="muted">{wave.round === null ? 'on cue' : `round ${wave.round}`}</span>
        </span>
        <span class="muted clipped" title={whoIsIn(wave)}>{whoIsIn(wave)}</span>
        <span class="row">
          <Button
            keys={nth === 0 ? WAITING_KEYS.wave : undefined}
            onclick={() => desk.send({ type: 'wave', wave: wave.id })}
          >
            Bring on
          </Button>
          <Button look="quiet" onclick={() => desk.send({ type: 'wave', wave: wave.id, calledOff: true })}>
            Call off
          </Button>
        </span>
      </li>
    {/each}
    {#each paused as table, nth (table.id)}
      <li class="card">
        <span class="row">
          <strong class="grow clipped" title={table.name}>{table.name}</strong>
          <span class="muted">paused</span>
        </span>
        <span class="muted clipped">{standingOf(table)}</span>
        <span class="row">
          <Button
            keys={nth === 0 ? WAITING_KEYS.resume : undefined}
            onclick={() => desk.send({ type: 'resume', paused: table.id })}
          >
            Resume
          </Button>
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    max-height: 30%;
    margin-top: auto;
    padding: 0 8px 8px;
    overflow-y: auto;
    font-size: 12px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 5px 8px 7px;
  }
  strong {
    font-weight: 600;
  }
  .row {
    gap: 4px;
    white-space: nowrap;
  }
  li :global(button) {
    height: 24px;
    padding-inline: 7px;
  }
</style>
