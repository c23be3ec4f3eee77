<script lang="ts">
  import { MOST_FIGHTS, PRECISION } from '../../src-shared/prep/simulation/series';
  import { MEASURES, VERDICTS } from '../../src-shared/prep/simulation/verdict';
  import { capitalised, withCommas } from '../../src-shared/text';
  import { getDesk } from '../table/desk.svelte';
  import { points } from './wording';

  const { tactics } = getDesk().session.system;
  const graver = VERDICTS.slice(1);
</script>

<details>
  <summary>What the simulation ignores</summary>
  <ul>
    {#each tactics?.ignores ?? [] as line (line)}<li>{line}</li>{/each}
  </ul>
</details>
<details>
  <summary>How the verdict is reached</summary>
  <p>The gravest column that any row reaches. Below them all, the fight is easy.</p>
  <table>
    <thead>
      <tr>
        <td></td>{#each graver as verdict (verdict)}<th scope="col">{capitalised(verdict)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each MEASURES as { label, from } (label)}
        <tr>
          <th scope="row">{label}</th>
          {#each graver as verdict, nth (verdict)}<td>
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
    font-size: 12px;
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
