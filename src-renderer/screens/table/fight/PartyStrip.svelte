<!-- Each hero's defences and passive scores, in the game's own terms. -->
<script lang="ts" module>
  import { z } from 'zod';
  import { Remembered } from '../../../ui/remembered.svelte';

  const strip = new Remembered('party-strip', z.object({ folded: z.boolean() }), { folded: false });
</script>

<script lang="ts">
  import { heroesIn } from '#shared/model/state';
  import { getSession } from '../../../state/contexts';
  import { shorterNames } from './row-fit';

  const session = getSession();
  const { glance } = session.system.presentation;
  const heroes = $derived(heroesIn(session.state));
  const first = $derived(heroes[0]);
  const { folded } = $derived(strip.values);
</script>

{#if glance && first}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so the keyboard must reach it) -->
  <div class="strip scrolls line-above" role="group" aria-label="The party at a glance" tabindex="0">
    <table>
      <thead class="muted">
        <tr>
          <th scope="col">
            <button aria-expanded={!folded} onclick={() => strip.set({ folded: !folded })}>
              Party <span aria-hidden="true">{folded ? '▸' : '▾'}</span>
            </button>
          </th>
          {#each folded ? [] : glance(first, session.state) as { head, help } (head)}
            <th scope="col"><abbr title={help}>{head}</abbr></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each folded ? [] : heroes as hero (hero.id)}
          <tr>
            <th scope="row" class="clipped" title={hero.name}>{shorterNames(hero.name, true).at(-1)}</th>
            {#each glance(hero, session.state) as { head, help, value } (head)}
              <td title="{hero.name} · {help}">{value}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  /* It shrinks far more readily than the rows above it, down to its heading. */
  .strip {
    flex: 0 1000 auto;
    min-height: 23px;
    padding: 3px 8px 3px 10px;
    outline-offset: -2px;
    font-size: 11px;
    line-height: 16px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0 0 0 5px;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    max-width: 0;
    padding: 0;
    text-align: left;
  }
  abbr {
    text-decoration: none;
  }
  button:hover {
    color: var(--text);
  }
</style>
