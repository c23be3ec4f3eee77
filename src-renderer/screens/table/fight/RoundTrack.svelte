<script lang="ts">
  import { findCreature } from '#shared/model/state';
  import { getSession } from '../../../state/contexts';
  import Portrait from '../../../widgets/Portrait.svelte';

  const session = getSession();
  const track = $derived(session.system.presentation.track?.(session.state));
  const now = $derived(track?.cells.findIndex(({ current }) => current) ?? -1);
</script>

{#if track}
  <ol class="rigid" aria-label={track.title}>
    {#each track.cells as { label, help, creatures, current }, place (place)}
      <li class={{ gone: place < now, empty: creatures.length === 0 }} aria-current={current} title={help}>
        <small class="clipped">{label}</small>
        <span class="faces">
          {#each creatures.flatMap((id) => findCreature(session.state, id) ?? []) as creature, at (at)}
            <span
              role="img"
              aria-label={creature.name}
              title={creature.name}
              style:color="var(--{creature.side})"
            >
              <Portrait {creature} size="16px" />
            </span>
          {/each}
        </span>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    gap: 2px;
    height: 24px;
    padding: 2px 4px 0;
  }
  li {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 0;
    padding-inline: 3px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--card);
  }
  .empty {
    flex-grow: 0.5;
    padding-inline: 0;
    background: var(--ground);
  }
  small {
    color: var(--muted);
    font-size: 11px;
  }
  .faces {
    display: flex;
    flex-shrink: 100;
    overflow: hidden;
  }
  .gone {
    border-style: dashed;
    background: var(--ground);
  }
  .gone .faces {
    opacity: 0.45;
  }
  [aria-current='true'] {
    border-color: var(--accent);
  }
  [aria-current='true'] small {
    color: var(--accent);
    font-weight: 700;
  }
</style>
