<script lang="ts">
  import { figureTopic } from '#shared/history/why';
  import type { Creature } from '#shared/model/creature';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import Conditions from '../../../widgets/Conditions.svelte';
  import Points from '../../../widgets/Points.svelte';
  import Portrait from '../../../widgets/Portrait.svelte';
  import { KEYS } from '../controls/keys';
  import { asksWhyOnClick } from '../controls/pickable';
  import Counters from './Counters.svelte';
  import { editSubject, giveTurn, removeSubjects, shiftInOrder, toggleHidden, toggleSurprise } from './moves';

  const { creature }: { creature: Creature } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
</script>

<section class="column" aria-label="Sheet of {creature.name}" {@attach asksWhyOnClick(table, creature.id)}>
  <header class="row">
    <span style:color="var(--{creature.side})"><Portrait {creature} size="24px" /></span>
    <h2 class="clipped">{creature.name}</h2>
    <Points {creature} />
    {#if selection.creatures.length > 1}<span class="muted">
        and {selection.creatures.length - 1} more
      </span>{/if}
    <Conditions {creature} removable />
    <Counters {creature} editable />
  </header>
  <div class="sections small">
    {#each sectionsOf(session.system, creature, session.state.house) as { title, figures, badge } (title)}
      <div>
        <h3 class="caption clipped line-below" {title}>{title}</h3>
        <dl>
          {#each figures as { label, value, why } (label)}
            <div class="row" title={why} data-why={figureTopic(title, label)}>
              <dt class="grow muted clipped">{label}</dt>
              <dd class="bold">{value}</dd>
            </div>
          {/each}
        </dl>
        {#if badge}<small style:color="var(--{badge.colour})">{badge.text}</small>{/if}
      </div>
    {/each}
  </div>
  <div class="tools small" hidden={session.isPast}>
    <Button look="quiet" keys={KEYS.edit} onclick={() => editSubject(table)}>Edit</Button>
    <Button look="quiet" keys={KEYS.hide} onclick={() => toggleHidden(table)}>
      {creature.hidden ? 'Reveal' : 'Hide'}
    </Button>
    {#if session.stage === 'setup' && session.system.round.surprise}
      <Button look="quiet" keys={KEYS.surprise} onclick={() => toggleSurprise(table, selection.ids)}>
        Surprised
      </Button>
    {:else if session.active && session.active.id !== creature.id}
      <Button look="quiet" keys={KEYS.giveTurn} onclick={() => giveTurn(table)}>Its turn</Button>
    {/if}
    <Button look="quiet" keys={KEYS.up} onclick={() => shiftInOrder(table, -1)}>Earlier</Button>
    <Button look="quiet" keys={KEYS.down} onclick={() => shiftInOrder(table, 1)}>Later</Button>
    {#if selection.creatures.length > 0}
      <Button look="quiet" keys={KEYS.remove} onclick={() => removeSubjects(table)}>Remove</Button>
    {/if}
  </div>
</section>

<style>
  section {
    justify-content: space-between;
    gap: 7px;
    min-height: 100%;
  }
  header,
  .tools:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
  }
  .tools {
    margin-inline: -6px 0;
  }
  .tools :global(button) {
    height: 24px;
    padding-inline: 6px;
  }
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
    gap: 8px 14px;
  }
  h3 {
    padding-bottom: 3px;
    font-size: 10.5px;
    letter-spacing: 0.02em;
  }
  dl .row {
    gap: 4px;
    padding-top: 3px;
  }
  dd {
    white-space: nowrap;
  }
</style>
