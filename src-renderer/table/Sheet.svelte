<script lang="ts">
  import type { Creature } from '../../src-shared/play/state';
  import Button from '../ui/Button.svelte';
  import { iconOf } from '../ui/creature-icon';
  import Icon from '../ui/Icon.svelte';
  import { KEYS } from './bindings';
  import Conditions from './Conditions.svelte';
  import { getDesk } from './desk.svelte';
  import { editSubject, giveTurn, removeSubjects, toggleHidden, toggleSurprise } from './moves';
  import Points from './Points.svelte';

  const { creature }: { creature: Creature } = $props();
  const desk = getDesk();
  const { session } = desk;
</script>

<section class="card" aria-label="Sheet of {creature.name}">
  <header class="row">
    <span style:color="var(--{creature.side})"><Icon name={iconOf(creature)} size="26" /></span>
    <h2 class="clipped">{creature.name}</h2>
    <Points {creature} />
    <span class="grow muted clipped">
      {desk.selected.length > 1 ? `and ${desk.selected.length - 1} more` : ''}
    </span>
    <span class="tools">
      {#if desk.stage === 'setup'}
        <Button look="quiet" keys={KEYS.surprise} onclick={() => toggleSurprise(desk, desk.selectedIds)}>
          Surprised
        </Button>
      {:else if desk.active && desk.active.id !== creature.id}
        <Button look="quiet" keys={KEYS.giveTurn} onclick={() => giveTurn(desk)}>Its turn</Button>
      {/if}
      <Button look="quiet" keys={KEYS.edit} onclick={() => editSubject(desk)}>Edit</Button>
      <Button look="quiet" keys={KEYS.hide} onclick={() => toggleHidden(desk)}>
        {creature.hidden ? 'Reveal' : 'Hide'}
      </Button>
      {#if desk.selected.length > 0}
        <Button look="quiet" keys={KEYS.remove} onclick={() => removeSubjects(desk)}>Remove</Button>
      {/if}
    </span>
  </header>
  <Conditions {creature} removable />
  <div class="sections">
    {#each session.system.describe(creature, session.state.house) as { title, figures } (title)}
      <div>
        <h3 class="caption clipped">{title}</h3>
        <dl>
          {#each figures as { label, value, why } (label)}
            <div class="row" title={why}>
              <dt class="grow muted clipped">{label}</dt>
              <dd>{value}</dd>
            </div>
          {/each}
        </dl>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 10px 14px;
    overflow-y: auto;
  }
  .tools {
    display: flex;
    flex: none;
    margin-right: -8px;
    font-size: 12.5px;
  }
  .tools :global(button) {
    padding-inline: 6px;
  }
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
    gap: 8px 22px;
    margin-block: auto;
  }
  h3 {
    padding-bottom: 5px;
    border-bottom: 1px solid var(--line);
    letter-spacing: 0.04em;
  }
  dl .row {
    padding-top: 5px;
  }
  dd {
    font-weight: 600;
    white-space: nowrap;
  }
</style>
