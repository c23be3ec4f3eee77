<script lang="ts">
  import { coinFieldsOf, coinsOf } from '../../src-shared/play/purse';
  import type { Creature } from '../../src-shared/play/state';
  import { withCommas } from '../../src-shared/text';
  import { getDesk } from '../table/desk.svelte';

  const { hero }: { hero: Creature } = $props();
  const { session } = getDesk();
  const coins = $derived(coinsOf(session.system, hero));
  let problem: string | null = $state(null);

  function change(coin: string, input: HTMLInputElement): void {
    problem = input.value.trim()
      ? session.send({ type: 'coins', targets: [hero.id], options: { [coin]: input.value } })
      : null;
    if (problem === null) input.value = '';
  }
</script>

<section aria-labelledby="purse">
  <h3 id="purse" class="caption">Purse</h3>
  <div class="coins">
    {#each coinFieldsOf(session.system) as { key, label } (key)}
      <div class="card">
        <p><strong>{withCommas(coins[key] ?? 0)}</strong> <span class="muted">{key}</span></p>
        <input
          aria-label="{label} to add or take"
          placeholder="+5 or −5"
          autocomplete="off"
          onchange={({ currentTarget }) => change(key, currentTarget)}
        />
      </div>
    {/each}
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</section>

<style>
  .coins {
    display: flex;
    gap: 8px;
    margin-block: 5px;
  }
  .card {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    min-width: 0;
    padding: 6px 8px 6px 12px;
  }
  strong {
    color: var(--accent);
    font-size: 16px;
    font-weight: 600;
  }
  input {
    width: 80px;
  }
</style>
