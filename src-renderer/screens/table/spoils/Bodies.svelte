<script lang="ts">
  import { itemText } from '#shared/features/inventory/kit';
  import { coinsText } from '#shared/features/inventory/purse';
  import { bodyOf, bodyText, fallenIn } from '#shared/features/spoils/bodies';
  import { searchEveryBody } from '#shared/features/spoils/offering';
  import { bodiesIn, type Body } from '#shared/model/spoils';
  import type { Command } from '#shared/rules/registered';
  import { getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';

  /** The fallen foes that nobody has searched yet, at the table and from earlier fights. */
  const { send }: { send: (command: Command) => string | null } = $props();
  const session = getSession();
  const { system } = session;
  const atTable = $derived(fallenIn(system, session.state).map((foe) => bodyOf(system, foe)));
  const earlier = $derived(bodiesIn(session.state).toReversed());

  const belongingsText = ({ items, coins }: Body): string =>
    [...items.map(itemText), ...(Object.keys(coins).length > 0 ? [coinsText(coins)] : [])].join(' · ');
</script>

{#snippet row(body: Body, search: Command)}
  {const name = $derived(bodyText(body))}
  <li class="row">
    <span class="clipped rigid">{name}</span>
    <small class="muted grow clipped">{belongingsText(body)}{body.count > 1 ? ' each' : ''}</small>
    <Button look="quiet" aria-label="Search {name}" onclick={() => send(search)}>Search</Button>
    <Button
      look="quiet"
      aria-label="Leave {name}"
      onclick={() => send({ type: 'abandon', what: 'bodies', item: body.id })}
    >
      Leave
    </Button>
  </li>
{/snippet}

{#if atTable.length + earlier.length > 0}
  <div class="bodies rigid" role="group" aria-label="Unsearched bodies">
    <div class="row">
      <h3 class="caption grow">Unsearched bodies</h3>
      <Button onclick={() => send(searchEveryBody(system, session.state))}>Search the bodies</Button>
      <Button look="quiet" onclick={() => send({ type: 'abandon', what: 'bodies' })}>Leave them</Button>
    </div>
    <ul class="scrolls">
      {#each atTable as body (body.id)}{@render row(body, { type: 'salvage', targets: [body.id] })}{/each}
      {#each earlier as body (body.id)}
        {@render row(body, { type: 'salvage', targets: [], bodies: [body.id] })}
      {/each}
    </ul>
  </div>
{/if}

<style>
  .bodies {
    padding: 8px 8px 4px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
  ul {
    max-height: 84px;
    margin-top: 4px;
  }
  li span {
    max-width: 40%;
  }
  li :global(button) {
    flex: none;
    height: 24px;
  }
</style>
