<script lang="ts" module>
  import type { Session } from '../store/session.svelte';

  /** The screen comes back to the encounter that was open. */
  const lastOpened = new WeakMap<Session, string | undefined>();
</script>

<script lang="ts">
  import { encountersOf } from '../../src-shared/prep/encounters/encounters';
  import { laneWithImports } from '../../src-shared/prep/sharing/receipts';
  import { setWorkbench, Workbench } from '../dungeons/workbench.svelte';
  import { getDesk } from '../table/desk.svelte';
  import Editor from './Editor.svelte';
  import Shelf from './Shelf.svelte';

  const { focus, session } = getDesk();
  const bench = setWorkbench(new Workbench());
  bench.open(lastOpened.get(session) ?? '');
  const encounter = $derived(bench.opened && encountersOf(session.prep.campaign).get(bench.opened.id));

  $effect(() => void lastOpened.set(session, bench.opened?.id));
  focus.claim({
    undo: (campaign) => laneWithImports(campaign, 'encounter'),
    keys: () => bench.keys,
    reveal: (id) => bench.open(id),
  });
</script>

{#if encounter}
  {#key encounter.id}<Editor first={encounter} />{/key}
{:else}
  <Shelf />
{/if}
