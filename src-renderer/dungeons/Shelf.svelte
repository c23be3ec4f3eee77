<script lang="ts">
  import { dungeonsOf } from '../../src-shared/prep/dungeon/dungeons';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import ShelfActions from './ShelfActions.svelte';
  import { getWorkbench } from './workbench.svelte';

  const { session } = getDesk();
  const bench = getWorkbench();
</script>

<div class="page">
  <header class="row">
    <h2 class="grow">Dungeons</h2>
    <ShelfActions />
  </header>
  <ul aria-label="Dungeons">
    {#each dungeonsOf(session.prep.campaign) as { id, dungeon } (id)}
      <li><Button onclick={() => bench.open(id)}>{dungeon.name}</Button></li>
    {/each}
  </ul>
</div>
