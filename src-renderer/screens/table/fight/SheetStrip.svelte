<script lang="ts">
  import { isExploring } from '#shared/features/rooms/rooms';
  import { figureTopic } from '#shared/history/why';
  import { getDesk } from '../../../state/table-ui.svelte';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';
  import { answersWhy } from '../controls/pickable';
  import OpenChest from '../explore/OpenChest.svelte';
  import { removeSubjects, togglePanel } from './moves';

  const desk = getDesk();
  const { session } = desk;
  const creature = $derived(desk.focused);
  const figures = $derived(
    creature
      ? session.system.presentation
          .describe(creature, session.state.house)
          .flatMap(({ vital, figures, title }) =>
            vital ? figures.map((figure) => ({ ...figure, title })) : [],
          )
      : [],
  );
</script>

<div class="row strip">
  {#if desk.selected.length === 0 && desk.selectedScenery[0]}
    {const { name, hp, maxHp, hardness } = $derived(desk.selectedScenery[0])}
    <span class="caption">Selected</span>
    <h2 class="clipped">{name}</h2>
    <span class="grow">{hp} / {maxHp} HP · hardness {hardness}</span>
    <OpenChest scenery={desk.selectedScenery[0]} />
    <Button look="quiet" keys={KEYS.remove} onclick={() => removeSubjects(desk)}>Remove</Button>
  {:else if creature}
    {#if creature.id !== desk.active?.id}<span class="caption">Selected</span>{/if}
    <h2 class="clipped">{creature.name}</h2>
    <span class="grow clipped" {@attach answersWhy(desk, creature.id)}>
      {#each figures as { label, value, why, title } (label)}<span
          class="figure"
          title={why}
          data-why={figureTopic(title, label)}
        >
          <span class="muted">{label}</span>
          {value}
        </span>{/each}
    </span>
    <Button look="quiet" keys={KEYS.sheet} onclick={() => togglePanel(desk, 'sheet')}>Sheet</Button>
  {:else if !desk.isPast && isExploring(desk.session.state)}
    <span class="muted clipped">
      Click a tile to walk there, or a door to open it. Drag a hero to go alone.
    </span>
  {:else if !desk.isPast}
    <span class="muted">Drag creatures into place. Shift and drag selects several.</span>
  {/if}
</div>

<style>
  .strip {
    gap: 12px;
    height: 26px;
    font-size: 12.5px;
  }
  h2 {
    max-width: 25%;
    font-size: 18px;
  }
  .figure {
    margin-right: 10px;
  }
  .strip :global(button) {
    flex: none;
    height: 26px;
    padding: 0;
  }
</style>
