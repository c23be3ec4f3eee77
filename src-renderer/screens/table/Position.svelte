<script lang="ts">
  import { roomTitle } from '#shared/features/rooms/rooms';
  import { roundName } from '#shared/model/fight';
  import { getDesk } from '../../state/table-ui.svelte';
  import { isMustering, roomInHand } from './explore/whereabouts';

  const desk = getDesk();
  const { leisure } = desk.session.system.presentation;
  const visit = $derived(desk.session.state.exploration.visit);
  const room = $derived(roomInHand(desk.session.state));
  const fight = $derived(desk.session.state.fight);
</script>

<div class="row" role="status" aria-label="Where the fight stands">
  {#if desk.isPast && !desk.review.draft}<span class="chip past">
      {desk.session.past === desk.session.steps.length ? 'Looking back' : 'The past'}
    </span>{/if}
  {#if desk.review.draft}
    <span class="muted clipped">
      {desk.active && fight.round !== null
        ? `${roundName(fight.round)} › ${desk.active.name}`
        : `Fight ${fight.number}`} ›
      <strong>Amending a ruling</strong>
    </span>
  {:else if desk.active && fight.round !== null}
    <span class="muted clipped">
      {roundName(fight.round)} › <strong>{desk.active.name}</strong>{fight.beat ? ` › ${fight.beat}` : ''}
    </span>
  {:else if desk.session.state.scene}
    <span class="muted clipped">Scene › <strong>{desk.session.state.scene.title}</strong></span>
  {:else if visit}
    <span class="muted clipped">
      {visit.dungeon.name} › {visit.level.name} › <strong>{room ? roomTitle(room) : 'Exploring'}</strong>
      {#if isMustering(desk.session.state)}› {desk.stage === 'setup'
          ? 'Before the fight'
          : 'The fight is over'}{/if}
    </span>
  {:else}
    <span class="muted">
      Fight {fight.number} › <strong>{desk.stage === 'setup' ? 'Setting up' : 'Over'}</strong>{leisure
        ? ` › ${leisure}`
        : ''}
    </span>
  {/if}
</div>
{#if desk.active && !desk.review.draft}
  {const actor = $derived(desk.active.id)}
  <div class="row actions" role="group" aria-label="Actions left">
    {#each desk.session.system.round.turnActions as { key, label, spend, regain } (key)}
      {const left = $derived(fight.actionsLeft.includes(key))}
      <button
        class="chip"
        aria-pressed={left}
        disabled={desk.isPast}
        title={left ? 'Click to spend it' : 'Spent. Click to give it back'}
        onclick={() => desk.send({ type: 'act', actor, targets: [], ...(left ? spend : regain) })}
      >
        {label}
      </button>
    {/each}
  </div>
{/if}

<style>
  [role='status'] {
    min-width: 0;
  }
  strong {
    color: var(--accent);
    font-weight: 600;
  }
  .actions {
    gap: 4px;
  }
  .chip {
    background: color-mix(in srgb, var(--line) 65%, var(--ground));
    color: var(--accent);
    white-space: nowrap;
  }
  .past {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 600;
    white-space: nowrap;
  }
  [aria-pressed='false'] {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
