<script lang="ts">
  import { coinsText, underPresentNames } from '#shared/features/inventory/purse';
  import { foesExperienceCommand, foesExperienceIn } from '#shared/features/spoils/claiming';
  import { sharesOf } from '#shared/features/spoils/sharing';
  import { aimedAt, LIVING_HEROES } from '#shared/model/groups';
  import { spoilsIn } from '#shared/model/spoils';
  import { heroesIn } from '#shared/model/state';
  import type { Command } from '#shared/rules/registered';
  import { withCommas } from '#shared/util/text';
  import { getFocus, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';

  const { send }: { send: (command: Command) => string | null } = $props();
  const session = getSession();
  const focus = getFocus();
  const table = getTableUi();
  const { system } = session;
  const { experience } = $derived(spoilsIn(session.state));
  const coins = $derived(underPresentNames(session.system, spoilsIn(session.state).coins));
  const ofFoes = $derived(foesExperienceIn(system, session.state));
  const heroes = $derived(heroesIn(session.state));

  let changed: Record<string, boolean> = $state({});
  const sharers = $derived(heroes.filter(({ id, life }) => changed[id] ?? life !== 'dead'));
  const aim = $derived(
    Object.keys(changed).length > 0
      ? { targets: sharers.map(({ id }) => id) }
      : aimedAt(session.state, LIVING_HEROES),
  );
  const hasCoins = $derived(Object.keys(coins).length > 0);
</script>

{#snippet leave(what: 'coins' | 'experience')}
  <Button look="quiet" aria-label="Leave the {what}" onclick={() => send({ type: 'abandon', what })}>
    Leave
  </Button>
{/snippet}

<div class="heaps">
  {#if hasCoins}
    <div class="heap column">
      <h3 class="caption">Coins</h3>
      <strong>{coinsText(coins)}</strong>
      <small class="muted">
        {#if sharers.length > 0}
          {sharesOf(system, coins, sharers)
            .map((share) => `${share.hero.name} ${coinsText(share.coins)}`)
            .join(' · ')}
        {/if}
      </small>
      <div class="row">
        <Button look="primary" onclick={() => send({ type: 'split', ...aim })}>Split the coins</Button>
        {@render leave('coins')}
      </div>
    </div>
  {/if}
  {#if experience > 0 || ofFoes > 0}
    <div class="heap column">
      <h3 class="caption">Experience</h3>
      <strong>{withCommas(experience || ofFoes)}</strong>
      <small class="muted">
        {experience > 0 ? 'In equal shares' : 'What the foes are worth, in equal shares'}
      </small>
      <div class="row">
        <Button
          look="primary"
          onclick={() =>
            send(
              experience > 0
                ? { type: 'shareExperience', ...aim }
                : { ...foesExperienceCommand(system, aim.targets), ...aim },
            )}
        >
          Share the experience
        </Button>
        {#if experience > 0}
          {@render leave('experience')}
        {/if}
      </div>
    </div>
  {:else if system.sheet.builder && !system.sheet.experience && session.stage === 'ended'}
    <div class="heap column">
      <h3 class="caption">Levels</h3>
      <small class="muted">This game counts no experience. Heroes level up when you say so.</small>
      <div class="row">
        <Button
          onclick={() => {
            table.close();
            focus.goTo('party', heroes[0]?.id ?? '');
          }}
        >
          Go to the party
        </Button>
      </div>
    </div>
  {/if}
</div>
{#if hasCoins || experience > 0 || ofFoes > 0}
  <div class="row sharers wrap" role="group" aria-label="Who gets a share">
    <span class="muted">Who gets a share</span>
    {#each heroes as { id, name } (id)}
      <label class="row">
        <input
          type="checkbox"
          checked={aim.targets.includes(id)}
          onchange={({ currentTarget }) => (changed[id] = currentTarget.checked)}
        />
        {name}
      </label>
    {/each}
  </div>
{/if}

<style>
  .heaps {
    display: flex;
    gap: 10px;
  }
  .heaps:not(:has(*)) {
    display: none;
  }
  .heap {
    flex: 1;
    gap: 3px;
    min-width: 0;
    padding: 8px 12px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
  strong {
    font: 600 19px/1.2 var(--title);
    font-variant-numeric: lining-nums;
  }
  small {
    flex: 1;
    max-height: 72px;
    margin-bottom: 4px;
    overflow: hidden;
  }
  .sharers {
    gap: 4px 14px;
    font-size: 13px;
  }
</style>
