<script lang="ts">
  import { dequal } from 'dequal';
  import { copyIn } from '#shared/model/level';
  import { dungeonOf } from '#shared/prep/dungeon/dungeons';
  import { copyOf, entering } from '#shared/prep/encounters/visiting';
  import { getFocus, getNotices, getPrep, getSession, getTableUi } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import { bind } from '../../ui/keys';

  const KEY = 'Shift+P';

  /** The ids of a dungeon and of one of its levels. */
  const { dungeon, level }: { dungeon: string; level: string } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const focus = getFocus();
  const table = getTableUi();

  const copy = $derived(copyOf(prep.campaign, dungeon, ({ id }) => id === level));
  const visit = $derived(session.state.exploration.visit);
  const isThere = $derived(visit?.dungeon.id === dungeon && visit.level.id === level);
  const isInPlay = $derived(isThere && visit && dequal(copy, copyIn(visit)));
  const label = $derived(isInPlay ? 'Go to the party' : isThere ? 'Update the map' : 'Take the party in');

  function go(): void {
    const problem = isInPlay ? null : table.play(entering(copy, dungeonOf(prep.campaign, dungeon)));
    if (problem === null) focus.goTo('table');
    else notices.say(problem);
  }

  getWorkbench().addKeys(() => [bind(KEY, label, go)]);
</script>

<Button look="primary" keys={KEY} onclick={go}>{label}</Button>
