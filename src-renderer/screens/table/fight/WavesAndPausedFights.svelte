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
  <span class="clipped muted grow" title="{name}: {detail}">
    <strong class="bold">{name}</strong>
    {detail}
  </span>
{/snippet}

{#if waves.length + paused.length > 0}
  <ul class="scrolls rigid stack line-above" aria-label="Waves and paused fights">
    {#each waves as wave, nth (wave.id)}
      <li class="row">
        {@render heading(
          wave.name,
          `${wave.round === null ? 'on cue' : `round ${wave.round}`} · ${whoIsIn(wave)}`,
        )}
        <Button
          keys={nth === 0 ? WAITING_KEYS.wave : undefined}
          onclick={() => table.send({ type: 'wave', wave: wave.id })}
        >
          Bring on
        </Button>
        <Button
          look="quiet"
          aria-label="Call off"
          title="Call off"
          onclick={() => table.send({ type: 'wave', wave: wave.id, calledOff: true })}
        >
          ×
        </Button>
      </li>
    {/each}
    {#each paused as fight, nth (fight.id)}
      <li class="row">
        {@render heading(fight.name, `paused · ${standingOf(session.state, fight)}`)}
        <Button
          keys={nth === 0 ? WAITING_KEYS.resume : undefined}
          onclick={() => table.send({ type: 'resume', paused: fight.id })}
        >
          Resume
        </Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 2px;
    max-height: 22%;
    padding: 3px 4px 3px 10px;
    font-size: 11.5px;
  }
  li {
    gap: 2px;
  }
  strong {
    color: var(--text);
  }
  li :global(button) {
    flex: none;
    height: 20px;
    padding-inline: 4px;
    border-radius: 5px;
  }
</style>
