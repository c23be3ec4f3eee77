<!-- The top of a stat block: who it is, how it stands and its defences. It stays in view whichever tab is up. -->
<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { abilitiesOn } from '#shared/rules/repertoire';
  import type { SheetSection } from '#shared/rules/system/presentation';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import IconButton from '../../../ui/IconButton.svelte';
  import { menus } from '../../../ui/menu.svelte';
  import Conditions from '../../../widgets/Conditions.svelte';
  import Points from '../../../widgets/Points.svelte';
  import Portrait from '../../../widgets/Portrait.svelte';
  import { asksWhyOnClick } from '../controls/pickable';
  import { creatureMenu, openCreatureMenu, selectForMenu } from '../menus/creature-menu';
  import Counters from './Counters.svelte';
  import Tiles from './Tiles.svelte';

  const { creature, sections }: { creature: Creature; sections: readonly SheetSection[] } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const besideHeadings = $derived(
    abilitiesOn(creature.sheet).flatMap(
      (ability) => session.system.presentation.groups?.of(ability).counter ?? [],
    ),
  );
  const others = $derived(selection.ids.includes(creature.id) ? selection.ids.length - 1 : 0);
</script>

<div class="head stack" {@attach asksWhyOnClick(table, creature.id)}>
  <!-- svelte-ignore a11y_no_static_element_interactions (the button in it opens the same menu) -->
  <header class="row" oncontextmenu={(event) => openCreatureMenu(event, table, creature)}>
    <span style:color="var(--{creature.side})"><Portrait {creature} size="22px" /></span>
    <h2 class="breaks">{creature.name}</h2>
    <small class="muted grow rigid">
      {#if others > 0}and {others} more{:else if session.active && creature.id !== session.active.id}selected{/if}
    </small>
    <strong class="bold"><Points {creature} isNamed /></strong>
    <IconButton
      icon="menu"
      label="All that can be done to {creature.name}"
      aria-haspopup="menu"
      onclick={({ currentTarget }) => {
        selectForMenu(table, creature);
        menus.openBy(currentTarget, creatureMenu(table, creature));
      }}
    />
  </header>
  {#each sections.filter(({ vital }) => vital) as section (section.title)}<p class="muted title breaks">
      {section.title}
    </p>
    <Tiles {section} actor={creature.id} />{/each}
  <Conditions {creature} removable />
  <Counters {creature} without={besideHeadings} />
</div>

<style>
  .head {
    gap: 4px;
  }
  .title {
    margin-block: -4px -2px;
    font-size: 11px;
  }
  header {
    gap: 6px;
    margin-right: -6px;
  }
  h2 {
    line-height: 1.05;
  }
  small {
    flex: 1 0 auto;
    font-size: 11px;
  }
</style>
