<script lang="ts">
  import { roomTitle } from '#shared/features/rooms/rooms';
  import { roundName } from '#shared/model/fight';
  import { getReview, getSession } from '../../state/contexts';
  import { currentRoom, isFightAtHand } from './explore/party-location';

  const session = getSession();
  const review = getReview();
  const { leisure } = $derived(session.system.presentation);
  const visit = $derived(session.state.exploration.visit);
  const room = $derived(currentRoom(session.state));
  const fight = $derived(session.state.fight);
  const phase = $derived(session.system.round.phaseIn?.(session.state));
</script>

<div class="row" role="status" aria-label="Where the fight stands">
  {#if session.isPast && !review.draft}<span class="chip past bold">
      {session.past === session.steps.length ? 'Looking back' : 'The past'}
    </span>{/if}
  {#if review.draft}
    <span class="muted clipped">
      {session.active && fight.round !== null
        ? `${roundName(fight.round)} › ${session.active.name}`
        : `Fight ${fight.number}`} ›
      <strong>Amending a ruling</strong>
    </span>
  {:else if session.active && fight.round !== null}
    <span class="muted clipped">
      {roundName(fight.round)} › {phase ? `${phase} › ` : ''}<strong>{session.active.name}</strong>{fight.beat
        ? ` › ${fight.beat}`
        : ''}
    </span>
  {:else if session.stage === 'fighting' && fight.round !== null}
    <span class="muted clipped">{roundName(fight.round)} › <strong>{phase ?? 'Nobody’s turn'}</strong></span>
  {:else if session.state.scene}
    <span class="muted clipped">Scene › <strong>{session.state.scene.title}</strong></span>
  {:else if visit}
    <span class="muted clipped">
      {visit.dungeon.name} › {visit.level.name} › <strong>{room ? roomTitle(room) : 'Exploring'}</strong>
      {#if isFightAtHand(session.state)}› {session.stage === 'setup'
          ? 'Before the fight'
          : 'The fight is over'}{/if}
    </span>
  {:else}
    <span class="muted clipped">
      Fight {fight.number} › <strong>{session.stage === 'setup' ? 'Setting up' : 'Over'}</strong>{leisure
        ? ` › ${leisure}`
        : ''}
    </span>
  {/if}
</div>

<style>
  [role='status'] {
    min-width: 0;
  }
  strong {
    color: var(--accent);
    font-weight: 600;
  }
  .past {
    background: var(--accent-fill);
    color: var(--on-accent);
    white-space: nowrap;
  }
</style>
