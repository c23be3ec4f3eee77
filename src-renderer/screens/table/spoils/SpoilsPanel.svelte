<!-- Hands out what the party has won or found: items, coins and experience. -->
<script lang="ts">
  import { rarityOf } from '#shared/features/spoils/holdings';
  import { rewardsWaitingIn } from '#shared/features/spoils/waiting-rewards';
  import { isUnknown } from '#shared/model/find';
  import { spoilsIn } from '#shared/model/spoils';
  import { logEntriesOf } from '#shared/rules/facts';
  import type { Command } from '#shared/rules/registered';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import ItemName from '../../../ui/ItemName.svelte';
  import Bodies from './Bodies.svelte';
  import CoinsAndExperience from './CoinsAndExperience.svelte';
  import SpoilDetail from './SpoilDetail.svelte';
  import WaitingReward from './WaitingReward.svelte';

  const session = getSession();
  const table = getTableUi();
  const { items } = $derived(spoilsIn(session.state));
  const rewards = $derived(rewardsWaitingIn(session.state));
  const latest = $derived(logEntriesOf(session.steps.at(-1)?.facts ?? []).map(({ text }) => text));

  let place = $state(0);
  let problem: string | null = $state(null);
  const chosen = $derived(items[Math.min(place, items.length - 1)]);

  const send = (command: Command): string | null => (problem = session.send(command));
</script>

<section class="card column" aria-label="Spoils" tabindex="-1" {@attach (panel) => panel.focus()}>
  <header class="row">
    <h2>Spoils</h2>
    <span class="muted grow clipped">What nobody takes waits here.</span>
    {#if session.state.spoils}
      <Button look="quiet" onclick={() => send({ type: 'abandon', what: 'all' })}>Leave all behind</Button>
    {/if}
    <Button keys="Escape" onclick={() => table.escape()}>Close</Button>
  </header>
  {#if rewards.length > 0}
    <div class="rewards scrolls rigid">
      {#each rewards as pending (pending.origin)}<WaitingReward
          {pending}
          title="Reward of {pending.name}"
          {send}
        />{/each}
    </div>
  {/if}
  <CoinsAndExperience {send} />
  <Bodies {send} />
  {#if chosen}
    <div class="things">
      <ul class="scrolls" aria-label="Things to hand out">
        {#each items as item, at (item.id)}
          {#if item.from !== items[at - 1]?.from}<li class="caption clipped">From {item.from}</li>{/if}
          <li>
            <button
              class="row"
              aria-current={item === chosen}
              onclick={() => {
                place = at;
                problem = null;
              }}
            >
              <span class="grow">
                <ItemName name={item.name} count={item.count} rarity={rarityOf(item)} />
              </span>
              {#if isUnknown(item.find)}<small class="muted">unknown</small>{/if}
            </button>
          </li>
        {/each}
      </ul>
      {#key chosen.id}<SpoilDetail spoil={chosen} {send} />{/key}
    </div>
  {:else}
    <div class="vacant">
      <h3>
        {session.state.spoils || rewards.length > 0
          ? 'No items are waiting'
          : 'Nothing waits to be handed out'}
      </h3>
      <p class="muted">
        An encounter’s reward comes here as its fight ends. You can also offer a parcel from the Loot screen.
      </p>
    </div>
  {/if}
  <footer class="small line-above">
    {#if problem}<p class="problem" role="alert">{problem}</p>
    {:else}<p class="muted clipped" aria-live="polite">{latest.join(' · ')}</p>{/if}
  </footer>
</section>

<style>
  section {
    gap: 10px;
    padding: 12px 14px 8px;
    border-color: var(--edge);
    outline: none;
  }
  header {
    gap: 10px;
  }
  .rewards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 10px;
    max-height: 90px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
  .things {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(170px, 26%) minmax(0, 1fr);
    gap: 14px;
    min-height: 0;
  }
  .vacant {
    flex: 1;
    min-height: 0;
  }
  ul {
    padding-right: 10px;
    border-right: 1px solid var(--line);
  }
  .caption {
    padding: 6px 8px 3px;
  }
  li button {
    width: 100%;
    padding: 6px 8px;
    border: 1px solid transparent;
    border-radius: 7px;
    text-align: left;
  }
  li button:hover,
  li button[aria-current='true'] {
    background: var(--panel);
  }
  li button[aria-current='true'] {
    border-color: var(--accent);
  }
  footer {
    min-height: 26px;
    padding-top: 6px;
  }
</style>
