<script lang="ts">
  import { standingOf } from '#shared/features/encounters/pausing';
  import { itemText } from '#shared/features/inventory/kit';
  import type { Wave } from '#shared/model/encounter';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { WAITING_KEYS } from '../controls/keys';

  /** Under the turn order: the waves that are still to come, and the fights that are paused. */
  const session = getSession();
  const table = getTableUi();

  const waves = $derived(session.stage === 'ended' ? [] : (session.state.encounter?.waves ?? []));
  const paused = $derived(session.state.elsewhere.toReversed());

  const whoIsIn = ({ bands }: Wave): string =>
    bands.map(({ name, members }) => itemText({ name, count: members.length })).join(', ');
</script>

{#snippet heading(name: string, detail: string)}
  <span class="clipped muted" title="{name}: {detail}"><strong class="bold">{name}</strong> {detail}</span>
{/snippet}

{#if waves.length + paused.length > 0}
  <ul class="scrolls rigid smaller stack" aria-label="Waves and paused fights">
    {#each waves as wave, nth (wave.id)}
      <li class="card stack">
        {@render heading(
          wave.name,
          `${wave.round === null ? 'on cue' : `round ${wave.round}`} · ${whoIsIn(wave)}`,
        )}
        <span class="row">
          <Button
            keys={nth === 0 ? WAITING_KEYS.wave : undefined}
            onclick={() => table.send({ type: 'wave', wave: wave.id })}
          >
            Bring on
          </Button>
          <Button look="quiet" onclick={() => table.send({ type: 'wave', wave: wave.id, calledOff: true })}>
            Call off
          </Button>
        </span>
      </li>
    {/each}
    {#each paused as fight, nth (fight.id)}
      <li class="card stack">
        {@render heading(fight.name, standingOf(session.state, fight))}
        <span class="row">
          <Button
            keys={nth === 0 ? WAITING_KEYS.resume : undefined}
            onclick={() => table.send({ type: 'resume', paused: fight.id })}
          >
            Resume
          </Button>
          <span class="muted">paused</span>
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 4px;
    max-height: 22%;
    margin-top: auto;
    padding: 0 8px 8px;
  }
  li {
    gap: 2px;
    padding: 3px 8px 4px;
  }
  strong {
    margin-right: 3px;
    color: var(--text);
  }
  .row {
    gap: 4px;
    white-space: nowrap;
  }
  li :global(button) {
    height: 22px;
    padding-inline: 7px;
  }
</style>
