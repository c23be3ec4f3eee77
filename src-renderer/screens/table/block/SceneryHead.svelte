<!-- Stands in for a stat block while a piece of scenery is selected. -->
<script lang="ts">
  import type { Scenery } from '#shared/grid/battlefield';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';
  import OpenChest from '../explore/OpenChest.svelte';
  import { removeSubjects } from '../commands/fight';

  const { scenery }: { scenery: Scenery } = $props();
  const session = getSession();
  const table = getTableUi();
</script>

<h2 class="breaks">{scenery.name}</h2>
<div class="row">
  <span class="grow">{scenery.hp} / {scenery.maxHp} HP · hardness {scenery.hardness}</span>
  <OpenChest {scenery} />
  {#if !session.isPast}<Button look="quiet" keys={KEYS.remove} onclick={() => removeSubjects(table)}>
      Remove
    </Button>{/if}
</div>
