<script lang="ts">
  import { uniq } from 'es-toolkit';
  import { foesOf } from '#shared/features/rooms/room-foes';
  import { isUnmet, waitingIn } from '#shared/features/rooms/rooms';
  import { chestsIn, parcelsIn } from '#shared/features/spoils/plunder';
  import { rewardWaitingIn } from '#shared/features/spoils/waiting-rewards';
  import { overlaps } from '#shared/grid/geometry';
  import type { Room } from '#shared/model/dungeon';
  import type { Visit } from '#shared/model/exploration';
  import { playersText } from '#shared/markdown/players-text';
  import { presentText } from '#shared/search/links';
  import { counted } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import LiveText from '../../../widgets/LiveText.svelte';
  import ShowButton from '../../../widgets/ShowButton.svelte';
  import WaitingReward from '../spoils/WaitingReward.svelte';
  import RoomEncounters from './RoomEncounters.svelte';
  import RoomLoot from './RoomLoot.svelte';

  const SURPRISES = { nobody: '', party: 'They surprise the party.', foes: 'The party surprises them.' };

  const { visit, room }: { visit: Visit; room: Room } = $props();
  const session = getSession();
  const table = getTableUi();

  const from = $derived({ dungeon: visit.dungeon.id });
  const readAloud = $derived(presentText(session.holdings, room.readAloud, from));
  const waiting = $derived(waitingIn(visit, room));
  const foes = $derived(foesOf(visit, room));
  const gone = $derived(foes.filter(({ id }) => visit.memory.foeStatuses[id] === 'gone').length);
  const pending = $derived(rewardWaitingIn(session.state, room));
  const isFirstMeeting = $derived(isUnmet(visit, room));
  const kinds = $derived(
    waiting.map(({ name, hidden, wounds, creature }) =>
      [
        name,
        hidden && 'hidden',
        wounds > 0 && 'wounded',
        ...(creature?.effects.map((effect) => effect.name) ?? []),
      ]
        .filter(Boolean)
        .join(', '),
    ),
  );
  const traps = $derived(
    session.state.traps.filter((trap) => room.rects.some((rect) => overlaps(rect, trap.rect))),
  );
  const isBare = $derived(
    !room.readAloud &&
      !room.notes &&
      !room.loot &&
      [foes, traps, parcelsIn(visit, room), chestsIn(visit.level, room)].flat().length === 0,
  );
</script>

{#if pending}<WaitingReward {pending} title="The reward waits" send={(command) => table.send(command)} />{/if}
{#if room.readAloud}
  <div class="part">
    <div class="row">
      <h3 class="caption grow">Read aloud</h3>
      <ShowButton exhibit={{ kind: 'text', text: playersText(readAloud).text }} what="this text" />
    </div>
    <blockquote aria-label="Read aloud"><LiveText text={readAloud} note {from} /></blockquote>
  </div>
{/if}
<RoomEncounters dungeon={visit.dungeon.id} room={room.id} />
{#if waiting.length + gone > 0}
  <div class="part">
    <h3 class="caption">Encounter</h3>
    {#if waiting.length > 0}
      <div class="row chips wrap">
        {#each uniq(kinds) as kind (kind)}
          {const { length } = $derived(kinds.filter((each) => each === kind))}
          <span class="chip foe">{length > 1 ? `${length} × ` : ''}{kind}</span>
        {/each}
      </div>
    {/if}
    {#if gone > 0}<p class="muted">{counted(gone, 'foe')} dead or gone.</p>{/if}
    {#if waiting.length > 0 && isFirstMeeting && session.system.round.surprise && room.surprised !== 'nobody'}
      <p class="muted">{SURPRISES[room.surprised]}</p>
    {/if}
  </div>
{/if}
{#if traps.length > 0}
  <div class="part">
    <h3 class="caption">Traps</h3>
    <div class="row chips wrap">
      {#each traps as { id, raw, status } (id)}<span class="chip">{raw.name}, {status}</span>{/each}
    </div>
  </div>
{/if}
{#if room.notes}
  <div class="part">
    <h3 class="caption">Your notes</h3>
    <LiveText text={presentText(session.holdings, room.notes, from)} note {from} />
  </div>
{/if}
<RoomLoot {visit} {room} />
{#if isBare}<p class="muted">The key says nothing of this room.</p>{/if}

<style>
  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--accent);
    font: 500 16px / 1.3 var(--title);
  }
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .chips {
    gap: 4px;
  }
  .chip {
    background: var(--ground);
    color: var(--text);
  }
  .foe {
    color: var(--foes);
  }
</style>
