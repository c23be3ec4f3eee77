<script lang="ts">
  import { hasToken, isFoe, isNeutral, isWithParty } from '#shared/model/creature';
  import { getSession, getTableUi } from '../../../state/contexts';
  import NamedToken from '../controls/NamedToken.svelte';
  import { TokenStates } from '../controls/token-states.svelte';
  import { openCreatureMenu } from '../menus/creature-menu';

  const MOST_WITH_WHOLE_NAMES = 6;

  const session = getSession();
  const table = getTableUi();
  const creatures = $derived(session.state.creatures);
  const states = new TokenStates();
  const RANKS = [
    { label: 'The foes', holds: isFoe, empty: 'No foes yet' },
    { label: 'The neutrals', holds: isNeutral },
    { label: 'The party', holds: isWithParty, empty: 'No heroes yet' },
  ];
  const ranks = $derived(
    RANKS.map((rank) => ({ ...rank, members: creatures.filter(hasToken).filter(rank.holds) })).filter(
      ({ members, empty }) => empty ?? members.length > 0,
    ),
  );
  const longest = $derived(Math.max(4, ...ranks.map(({ members }) => members.length)));
</script>

<div class="mat" style:--ranks={ranks.length} style:--abreast={Math.min(longest, 10)}>
  <div class="ranks scrolls">
    {#each ranks as { label, members, empty } (label)}
      <div class="rank wrap" role="group" aria-label={label}>
        {#each members as creature (creature.id)}
          <NamedToken
            {creature}
            {states}
            short={longest > MOST_WITH_WHOLE_NAMES}
            tabindex={-1}
            oncontextmenu={(event) => openCreatureMenu(event, table, creature)}
          />
        {:else}
          <p>{empty}</p>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .mat {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    container-type: size;
    border: 5px solid #0e0c09;
    border-radius: 10px;
    outline: 3px solid var(--line);
    background: radial-gradient(ellipse at center, transparent 45%, rgb(70 52 20 / 24%)), var(--floor);
    color: var(--floor-ink);
  }
  .ranks {
    --size: clamp(34px, min(42cqh / var(--ranks), 62cqw / var(--abreast)), 104px);
    --room: clamp(60px, 88cqw / var(--abreast), 150px);
    display: grid;
    grid-template-rows: repeat(var(--ranks), 1fr);
    height: 100%;
  }
  .rank {
    align-content: center;
    justify-content: center;
    gap: 8px 4px;
    font: 500 clamp(13px, var(--size) / 4.2, 19px) / 1.2 var(--title);
    margin-inline: 10px;
    padding: 10px 0 2px;
  }
  .rank + .rank {
    border-top: 1px solid rgb(31 27 18 / 22%);
  }
  p {
    font: italic 18px var(--title);
  }
</style>
