<script lang="ts">
  import { coinFieldsOf, coinsOf } from '#shared/features/inventory/purse';
  import type { Creature } from '#shared/model/creature';
  import { withCommas } from '#shared/util/text';
  import { getSession } from '../../state/contexts';
  import CoinInput from './CoinInput.svelte';

  const { hero }: { hero: Creature } = $props();
  const session = getSession();
  const coins = $derived(coinsOf(session.system, hero));
</script>

<section aria-labelledby="purse">
  <h3 id="purse" class="caption">Purse</h3>
  <div class="coins">
    {#each coinFieldsOf(session.system, [hero]) as { key, label } (key)}
      <div class="card wrap">
        <p>
          <strong class="accent bold">{withCommas(coins[key] ?? 0)}</strong> <span class="muted">{key}</span>
        </p>
        <CoinInput {hero} coin={key} {label} />
      </div>
    {/each}
  </div>
</section>

<style>
  .coins {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-block: 5px;
  }
  .card {
    flex: 1 1 110px;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    min-width: 0;
    padding: 6px 8px 6px 12px;
  }
  strong {
    font-size: 16px;
  }
</style>
