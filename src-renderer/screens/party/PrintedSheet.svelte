<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { itemsOf, wornBy } from '#shared/features/inventory/kit';
  import { coinsOf, coinsText } from '#shared/features/inventory/purse';
  import { mayBeNamed } from '#shared/features/secrecy/enchantments';
  import { seenItem } from '#shared/features/spoils/cards';
  import type { Creature } from '#shared/model/creature';
  import { noteIdOn, notesOf } from '#shared/prep/notes';
  import { noteForPlayers } from '#shared/search/handouts';
  import { conditionsOf } from '#shared/rules/conditions';
  import { healthWords } from '#shared/rules/health-words';
  import { getPrep, getSession } from '../../state/contexts';
  import { pictureUrl } from '../../storage/pictures.svelte';
  import ItemCard from '../../ui/ItemCard.svelte';
  import Markdown from '../../ui/Markdown.svelte';
  import Figures from '../../widgets/Figures.svelte';
  import Portrait from '../../widgets/Portrait.svelte';
  import AbilityCards from './AbilityCards.svelte';

  /** The sheet that a player gets. It leaves out the DM's notes and anything hidden from players. */
  const { hero: whole }: { hero: Creature } = $props();
  const session = getSession();
  const prep = getPrep();
  const { system } = session;
  const hero = $derived({
    ...whole,
    effects: whole.effects.filter((effect) => mayBeNamed(system, session.state, whole, effect)),
    items: itemsOf(whole).filter(({ hidden }) => !hidden),
  });
  const backstory = $derived(notesOf(prep.campaign).get(noteIdOn(hero, 'Backstory')));
  // Only the names of conditions are printed, since their source or duration may name a hidden creature.
  const conditions = $derived(conditionsOf(system, hero).filter(({ effect }) => effect));
  const { house } = $derived(session.state);
</script>

<header class="row">
  <Portrait creature={hero} size="64px" />
  <div class="grow">
    <h1>{hero.name}</h1>
    <p class="muted">
      {[system.name, ...conditions.map(({ name }) => upperFirst(name))].join(' · ')}
    </p>
  </div>
  <p class="card hp">
    <span class="caption">{healthWords(system).name}</span>
    <strong>{healthWords(system).fraction(hero)}</strong>
  </p>
</header>
<div class="figures"><Figures creature={hero} /></div>
<AbilityCards creature={hero} />
<h2>Gear</h2>
<ul>
  {#each wornBy(system, hero) as { slot, item } (slot.key)}
    <li class="row">
      <ItemCard card={seenItem(system, { ...item, name: `${slot.label}: ${item.name}` }, house)} />
    </li>
  {/each}
  {#each itemsOf(hero) as item (item.name)}
    <li class="row"><ItemCard card={seenItem(system, item, house)} /></li>
  {/each}
  <li class="row">Purse: {upperFirst(coinsText(coinsOf(system, hero)))}</li>
</ul>
{#if backstory}
  <h2>Backstory</h2>
  <Markdown text={noteForPlayers(session.holdings, backstory).text} urlOf={pictureUrl} />
{/if}

<style>
  header {
    gap: 14px;
    margin-bottom: 14px;
  }
  h1 {
    font-size: 32px;
  }
  h2 {
    margin-block: 8px 4px;
    border-bottom: 1px solid var(--edge);
    break-after: avoid;
  }
  .figures {
    --column: 200px;
    margin-bottom: 10px;
  }
  .hp {
    display: grid;
    width: 190px;
    padding: 8px 12px;
  }
  strong {
    font-size: 20px;
  }
  ul {
    columns: 2;
  }
  li {
    break-inside: avoid;
  }
</style>
