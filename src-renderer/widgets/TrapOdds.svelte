<script lang="ts">
  import { trapOdds } from '#shared/features/traps/odds';
  import { renamed, type DesignBody } from '#shared/model/design';
  import { healthWords } from '#shared/rules/health-words';
  import { attempt } from '#shared/util/refusal';
  import { percent } from '#shared/util/text';
  import { getSession } from '../state/contexts';

  /** How a trap stands against tonight's party. It shows nothing while the trap cannot be read. */
  const { trap }: { trap: DesignBody } = $props();
  const session = getSession();

  const UNKNOWN = '–';
  const odds = $derived(attempt(() => trapOdds(session.system, session.state, renamed(trap, 'Trap'))));
  const isSave = $derived(trap.activities?.[0]?.test === 'save');
  const shown = (chance: number | null): string => (chance === null ? UNKNOWN : percent(chance));
</script>

{#if odds.kind === 'value'}
  {const { anyNotices, heroes } = $derived(odds.value)}
  <section class="smaller stack" aria-label="Against tonight’s party">
    <h3 class="caption">Against tonight’s party</h3>
    {#if heroes.length === 0}
      <p class="muted">Add heroes on the Party screen to see their odds.</p>
    {:else}
      <p>
        <strong class="accent">{shown(anyNotices)}</strong> that someone notices it, if all of them search.
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Hero</th>
            <th scope="col">Notice</th>
            <th scope="col">Disarm</th>
            <th scope="col">{isSave ? 'Fails' : 'Is hit'}</th>
            <th scope="col" title="Damage to expect">Dmg</th>
          </tr>
        </thead>
        <tbody>
          {#each heroes as { id, name, notice, disarm, hit, damage } (id)}
            <tr>
              <th scope="row" class="clipped" title={name}>{name}</th>
              <td>{shown(notice)}</td>
              <td>{shown(disarm)}</td>
              <td>{shown(hit)}</td>
              <td>{damage?.toFixed(1) ?? UNKNOWN}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="muted">
        Damage is the average if it springs on that hero, {isSave ? 'saves' : 'misses'} included.
      </p>
      {#each heroes.filter(({ felled }) => felled) as { id, name, felled } (id)}
        <p class="grave">
          {shown(felled)} that it takes {name}
          {session.system.health?.countsUp ? 'down' : `to 0 ${healthWords(session.system).noun}`}.
        </p>
      {/each}
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 5px;
  }
  strong {
    font-size: 14px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: right;
  }
  thead th {
    color: var(--muted);
  }
  th:first-child {
    width: 24%;
    text-align: left;
  }
  th:last-child {
    width: 14%;
  }
  .grave {
    color: var(--foes);
  }
</style>
