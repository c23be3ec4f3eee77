<script lang="ts">
  import { conditionsOf, conditionText } from '../../src-shared/play/conditions';
  import { gearName, itemsOf, itemText, slotsOf } from '../../src-shared/play/kit';
  import { coinsOf, coinsText } from '../../src-shared/play/purse';
  import type { Creature } from '../../src-shared/play/state';
  import { noteIdOn, notesOf } from '../../src-shared/prep/notes';
  import { capitalised, figure } from '../../src-shared/text';
  import { getDesk } from '../table/desk.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import AbilityCards from './AbilityCards.svelte';
  import Figures from './Figures.svelte';
  import GearName from './GearName.svelte';

  /** The sheet for its player, and so without the DM's notes. */
  const { hero }: { hero: Creature } = $props();
  const { session } = getDesk();
  const { system } = session;
  const backstory = $derived(notesOf(session.prep.campaign).get(noteIdOn(hero, 'Backstory')));
  const conditions = $derived(conditionsOf(system, hero).filter(({ effect }) => effect));
</script>

<header class="row">
  <Portrait creature={hero} size="64px" />
  <div class="grow">
    <h1>{hero.name}</h1>
    <p class="muted">
      {[system.name, ...conditions.map((each) => conditionText(system, session.state, each))].join(' · ')}
    </p>
  </div>
  <p class="card hp">
    <span class="caption">Hit points</span> <strong>{figure(hero.hp)} / {hero.maxHp}</strong>
  </p>
</header>
<div class="figures"><Figures creature={hero} /></div>
{#if system.abilities}<AbilityCards creature={hero} />{/if}
<h2>Gear</h2>
<ul>
  {#each slotsOf(system) as { kind, slot } (slot.key)}
    {const written = $derived(slot.worn(hero.sheet))}
    {#if written}<li class="row">
        <GearName name="{slot.label}: {gearName(kind, written)}" design={{ kind: kind.key, written }} />
      </li>{/if}
  {/each}
  {#each itemsOf(hero) as item (item.name)}
    <li class="row"><GearName name={itemText(item)} note={item.note} design={item.design} /></li>
  {/each}
  <li class="row"><GearName name="Purse: {capitalised(coinsText(coinsOf(system, hero)))}" /></li>
</ul>
{#if backstory}
  <h2>Backstory</h2>
  <Markdown text={backstory.text} />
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
