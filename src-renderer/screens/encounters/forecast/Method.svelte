<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { healthWords } from '#shared/rules/health-words';
  import { assumptionsOf } from '#shared/simulation/fight';
  import { openingOf } from '#shared/simulation/opening';
  import { MOST_FIGHTS, PRECISION, type Matchup } from '#shared/simulation/series';
  import { MEASURES, VERDICTS } from '#shared/simulation/verdict';
  import { attempt } from '#shared/util/refusal';
  import { withCommas } from '#shared/util/text';
  import { getSession } from '../../../state/contexts';
  import { points } from './wording';

  const { matchup }: { matchup: Matchup | null } = $props();
  const session = getSession();
  const { system } = session;
  const harderVerdicts = VERDICTS.slice(1);
  let open = $state(false);
  const ignored = $derived.by(() => {
    const opening = open && matchup ? attempt(() => openingOf(system, matchup.party, matchup.copy)) : null;
    const assumed = opening?.kind === 'value' ? assumptionsOf(opening.value.state) : [];
    return [...(system.combat.tactics?.ignores ?? []), ...assumed];
  });
</script>

<details class="smaller" bind:open>
  <summary>What the simulation ignores</summary>
  <ul>
    {#each ignored as line, nth (nth)}<li>{line}</li>{/each}
  </ul>
</details>
<details class="smaller">
  <summary>How the verdict is reached</summary>
  <p>The fight gets the hardest rating that any row reaches. If none is reached, it is easy.</p>
  <table>
    <thead>
      <tr>
        <td></td>{#each harderVerdicts as verdict (verdict)}<th scope="col">{upperFirst(verdict)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each MEASURES as { label, from } (label)}
        <tr>
          <th scope="row">{label(healthWords(session.system))}</th>
          {#each harderVerdicts as verdict, nth (verdict)}<td>
              {from[nth] ? `${points(from[nth])}%` : 'never'}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p>
    It stops at {withCommas(MOST_FIGHTS)} fights, or once each chance is known to {points(PRECISION)} points either
    way. Rested heroes are at a new dawn, and fully healed.
  </p>
</details>

<style>
  details {
    color: var(--muted);
  }
  summary {
    cursor: pointer;
  }
  summary:hover,
  [open] summary {
    color: var(--text);
  }
  ul,
  p {
    margin: 4px 0 6px;
  }
  ul {
    padding-left: 16px;
    list-style: disc;
  }
  table {
    width: 100%;
    text-align: right;
  }
  th {
    font-weight: 400;
  }
  [scope='row'] {
    text-align: left;
  }
  td {
    color: var(--text);
  }
</style>
