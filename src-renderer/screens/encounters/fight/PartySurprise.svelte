<script lang="ts">
  import { heroesIn } from '#shared/model/state';
  import { getSession } from '../../../state/contexts';
  import { getPlan } from '../plan.svelte';

  const session = getSession();
  const plan = getPlan();
  const isByDungeon = $derived(plan.ground?.room?.surprised === 'party');
  const but = $derived(plan.encounter.partySurprised?.but ?? (isByDungeon ? [] : undefined));

  const except = (ids: string[] | undefined): void =>
    plan.make('Change who is surprised', { partySurprised: ids ? { but: ids } : null });
</script>

{#if session.system.round.surprise}
  <section aria-label="Surprise">
    <label class="row" title={session.system.round.surprise.help}>
      <input
        type="checkbox"
        checked={Boolean(but)}
        disabled={isByDungeon}
        onchange={() => except(but ? undefined : [])}
      />
      The party is surprised{isByDungeon ? ', by the dungeon’s key' : ''}
    </label>
    {#if but}
      <div class="row exceptions smaller wrap">
        {#each heroesIn(session.state) as { id, name } (id)}
          <label class="row">
            <input
              type="checkbox"
              checked={but.includes(id)}
              onchange={() => except(but.includes(id) ? but.filter((other) => other !== id) : [...but, id])}
            />
            <span class="clipped">Except {name}</span>
          </label>
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  .exceptions {
    gap: 8px 12px;
    padding-left: 24px;
  }
  .exceptions label {
    gap: 5px;
    min-width: 0;
  }
</style>
