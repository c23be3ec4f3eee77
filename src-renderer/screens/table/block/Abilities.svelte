<!-- Every attack and ability of a creature, each with its text. -->
<script lang="ts">
  import { figureTopic } from '#shared/history/why';
  import type { Creature } from '#shared/model/creature';
  import { usesLeft } from '#shared/rules/resources';
  import { blockEntriesOf, underHeadings, type BlockEntry } from '#shared/rules/stat-block';
  import type { Action } from '#shared/rules/system/actions';
  import type { SheetSection } from '#shared/rules/system/presentation';
  import { getSession, getTableUi } from '../../../state/contexts';
  import CardMark from '../../../widgets/block/CardMark.svelte';
  import EntryText from '../../../widgets/block/EntryText.svelte';
  import LiveText from '../../../widgets/LiveText.svelte';
  import { abilityButtons, basicAttackOf, beginAction } from '../panels/actions';
  import BriefGroup from './BriefGroup.svelte';
  import Entry from './Entry.svelte';
  import { objectionsFor } from './objections';
  import Pips from './Pips.svelte';
  import QuietFold from './QuietFold.svelte';

  const { creature, sections }: { creature: Creature; sections: readonly SheetSection[] } = $props();
  const session = getSession();
  const table = getTableUi();
  const { groups } = session.system.presentation;
  const attack = basicAttackOf(session.system);
  const weapons = $derived(sections.filter((section) => section.attack));
  const objectionTo = $derived(objectionsFor(session, creature));
  const buttons = $derived(abilityButtons(table).filter(({ actor }) => actor.id === creature.id));

  const useOf = (action: Action<unknown>): (() => void) | undefined =>
    session.isPast ? undefined : () => beginAction(table, action, creature);
</script>

{#snippet basicAttack()}
  {#if attack && weapons.length > 0}
    <Entry
      name={attack.label}
      terms={weapons[0]?.title.replace(/^Attack:? ?/, '') ?? ''}
      keys={attack.shortcut}
      objection={objectionTo(attack)}
      onuse={useOf(attack)}
    >
      {#each weapons as { title, figures }, place (title)}
        <p>
          {#if place > 0}<span class="muted">{title}:</span>{/if}
          {#each figures as { label, value, why } (label)}
            <span class="figure" title={why} data-why={figureTopic(title, label)}>
              <span class="muted">{label}</span>
              <LiveText text={value} actor={creature.id} />
            </span>
          {/each}
        </p>
      {/each}
    </Entry>
  {/if}
{/snippet}

{#snippet ability(entry: BlockEntry)}
  {const { activity, action, terms, lines } = $derived(entry)}
  {const { name, flavour, uses, passive, trigger } = $derived(activity)}
  {const isUsed = $derived(!passive && trigger?.timing !== 'automatic')}
  <Entry
    {name}
    {terms}
    keys={buttons.find((button) => button.action.key === action.key)?.action.shortcut}
    objection={isUsed && !trigger ? objectionTo(action) : null}
    onuse={isUsed ? useOf(action) : undefined}
  >
    {#snippet aside()}
      {#if uses}<Pips {creature} {name} left={usesLeft(creature, activity)} max={uses.max} />{/if}
      {#if groups}<CardMark {entry} actor={creature.id} />{/if}
    {/snippet}
    {#if flavour}<p><i><LiveText text={flavour} actor={creature.id} /></i></p>{/if}
    <p>
      {#if groups}<EntryText {entry} owner={creature.name} actor={creature.id} />{:else}
        {#each lines as { label, text }, at (at)}
          <span class="line"><span class="muted">{label}</span> <LiveText {text} actor={creature.id} /></span>
        {/each}
      {/if}
    </p>
  </Entry>
{/snippet}

<ul class="stack" aria-label="Attacks and abilities">
  {@render basicAttack()}
  {#each underHeadings(session.system, blockEntriesOf(session.system, session.state, creature)) as group (group.title)}
    {#if group.isBrief}
      <BriefGroup {creature} {group} entries={group.entries} />
    {:else if group.isPassive}
      <li>
        <QuietFold
          {creature}
          title={group.title}
          brief={group.entries.map(({ activity }) => activity.name).join(', ')}
        >
          <ul class="stack">
            {#each group.entries as entry, place (place)}{@render ability(entry)}{/each}
          </ul>
        </QuietFold>
      </li>
    {:else}
      {#if group.title}<li><h3 class="caption line-below">{group.title}</h3></li>{/if}
      {#each group.entries as entry, place (place)}{@render ability(entry)}{/each}
    {/if}
  {/each}
</ul>

<style>
  ul {
    gap: 8px;
  }
  h3 {
    margin-bottom: -3px;
  }
  .figure {
    display: inline-block;
    margin-right: 8px;
  }
  .line {
    display: block;
  }
</style>
