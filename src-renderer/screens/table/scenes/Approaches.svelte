<script lang="ts">
  import { approachesIn, attemptBy, oddsOf, type Approach } from '#shared/features/scenes/suggestions';
  import type { Creature } from '#shared/model/creature';
  import { heroesIn } from '#shared/model/state';
  import { percent } from '#shared/util/text';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Portrait from '../../../widgets/Portrait.svelte';
  import ActionPanel from '../panels/ActionPanel.svelte';
  import GroupPanel from '../panels/GroupPanel.svelte';
  import RollPanel from '../panels/RollPanel.svelte';
  import { getStaging } from './staging.svelte';

  const MOST_WITH_PORTRAITS = 4;

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const staging = getStaging();
  const heroes = $derived(heroesIn(session.state).filter(({ life }) => life === 'up'));
  const rows = $derived(
    approachesIn(session.system, session.state, selection.ids, staging.secret).map((approach) => {
      const odds = heroes.map((hero) => oddsOf(session.system, session.state, attemptBy(hero, approach)));
      const chances = odds.map((each) => each?.chance ?? 0);
      const best = Math.max(...chances) > Math.min(...chances) ? Math.max(...chances) : null;
      return { approach, odds, best };
    }),
  );

  function adjust({ id }: Creature, { action, options, against }: Approach): void {
    if (action) table.open(ActionPanel, { action, firstActor: id, firstOptions: options });
    else table.open(RollPanel, { actor: id, options });
    if (against.length > 0) selection.select(against);
  }

  const together = ({ action, options, against }: Approach): void =>
    table.open(GroupPanel, { action: action?.key, options, against });
</script>

{#if heroes.length === 0}
  <p class="muted">Add the heroes, and their odds appear here.</p>
{:else}
  <table aria-label="What the heroes can try">
    <thead>
      <tr>
        <th scope="col" class="caption what">Try</th>
        {#each heroes as creature (creature.id)}
          <th scope="col" title={creature.name}>
            <span class="row hero">
              {#if heroes.length <= MOST_WITH_PORTRAITS}<Portrait {creature} size="18px" />{/if}<span
                class="clipped"
              >
                {creature.name}
              </span>
            </span>
          </th>
        {/each}
        <th scope="col" class="caption all">Group</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { approach, odds, best }, nth (nth)}
        <tr>
          <th scope="row" class="clipped" title={approach.action?.help ?? approach.label}>
            {approach.label}
          </th>
          {#each heroes as hero, at (hero.id)}
            {const chance = $derived(odds[at]?.chance ?? null)}
            {const text = $derived(chance === null ? 'Roll…' : percent(chance))}
            <td>
              <button
                class={{ best: chance !== null && chance === best, muted: chance === null }}
                style:--chance="{(chance ?? 0) * 100}%"
                aria-label="{hero.name}: {approach.label}, {text}"
                title={odds[at]?.summary ?? 'Give a difficulty'}
                disabled={session.isPast}
                onclick={({ shiftKey }) =>
                  shiftKey || chance === null
                    ? adjust(hero, approach)
                    : table.send(attemptBy(hero, approach))}
              >
                {text}
              </button>
            </td>
          {/each}
          <td>
            <button
              class="muted"
              aria-label="All: {approach.label}"
              disabled={session.isPast}
              onclick={() => together(approach)}
            >
              All…
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 3px;
    table-layout: fixed;
    font-size: 13px;
  }
  th {
    font-weight: 500;
    text-align: left;
  }
  .what {
    width: 136px;
  }
  .all {
    width: 52px;
    text-align: center;
  }
  .hero {
    justify-content: center;
    gap: 4px;
    color: var(--party);
  }
  td {
    padding: 0;
  }
  button {
    width: 100%;
    height: 26px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background:
      linear-gradient(
        to right,
        color-mix(in srgb, var(--good) 16%, transparent) var(--chance, 0%),
        transparent 0
      ),
      var(--ground);
    text-align: center;
  }
  button:hover:enabled {
    border-color: var(--accent);
  }
  .best {
    border-color: var(--edge);
    font-weight: 700;
  }
</style>
