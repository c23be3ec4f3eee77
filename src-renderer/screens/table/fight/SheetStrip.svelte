<script lang="ts">
  import { isExploring } from '#shared/features/rooms/rooms';
  import { figureTopic } from '#shared/history/why';
  import { hasToken } from '#shared/model/creature';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';
  import { asksWhyOnClick } from '../controls/pickable';
  import OpenChest from '../explore/OpenChest.svelte';
  import Counters from './Counters.svelte';
  import { removeSubjects } from './moves';
  import { toggleSheet } from './sheet-toggle';

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const creature = $derived(selection.focused);
  const figures = $derived(
    creature && hasToken(creature)
      ? session.system.presentation
          .describe(creature, session.state.house)
          .flatMap(({ vital, figures, title }) =>
            vital ? figures.map((figure) => ({ ...figure, title })) : [],
          )
      : [],
  );
</script>

<div class="row strip small">
  {#if selection.creatures.length === 0 && selection.scenery[0]}
    {const { name, hp, maxHp, hardness } = $derived(selection.scenery[0])}
    <span class="caption">Selected</span>
    <h2 class="clipped">{name}</h2>
    <span class="grow">{hp} / {maxHp} HP · hardness {hardness}</span>
    <OpenChest scenery={selection.scenery[0]} />
    <Button look="quiet" keys={KEYS.remove} onclick={() => removeSubjects(table)}>Remove</Button>
  {:else if creature}
    {#if creature.id !== session.active?.id}<span class="caption">Selected</span>{/if}
    <h2 class="clipped">{creature.name}</h2>
    <span class="grow clipped" {@attach asksWhyOnClick(table, creature.id)}>
      {#each figures as { label, value, why, title } (label)}<span
          class="figure"
          title={why}
          data-why={figureTopic(title, label)}
        >
          <span class="muted">{label}</span>
          {value}
        </span>{/each}
    </span>
    <Counters {creature} />
    <Button look="quiet" keys={KEYS.sheet} onclick={() => toggleSheet(table)}>Sheet</Button>
  {:else if !session.isPast && isExploring(session.state)}
    <span class="muted clipped">
      Click a tile to walk there, or a door to open it. Drag a hero to go alone.
    </span>
  {:else if !session.isPast}
    <span class="muted">Drag creatures into place. Shift and drag selects several.</span>
  {/if}
</div>

<style>
  .strip {
    gap: 12px;
    height: 26px;
  }
  h2 {
    max-width: 25%;
    font-size: 18px;
  }
  .strip > :global(.counters) {
    flex: none;
    max-width: 55%;
  }
  .figure {
    margin-right: 10px;
  }
  .strip :global(button:not(.counters *)) {
    flex: none;
    height: 26px;
    padding: 0;
  }
</style>
