<script lang="ts">
  import { blankDungeon } from '#shared/prep/dungeon/blank';
  import { addDungeon } from '#shared/prep/dungeon/dungeons';
  import { getNotices, getPrep } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import { bind } from '../../ui/keys';
  import { intake } from './arrivals.svelte';

  /** The ways to come by a dungeon. */
  const prep = getPrep();
  const notices = getNotices();
  const bench = getWorkbench();

  const draw = (): void =>
    notices.say(prep.change((campaign) => bench.open(addDungeon(campaign, blankDungeon('New dungeon')))));

  bench.offer(() => [
    bind('N', 'Draw a new dungeon', draw),
    bind('G', 'Generate a dungeon', intake.generate),
    bind('I', 'Import a map', intake.chooseFile),
  ]);
</script>

<Button look="primary" keys="G" onclick={intake.generate}>Generate</Button>
<Button
  keys="I"
  title="A map file or a shared dungeon. Or drop one anywhere on this screen"
  onclick={intake.chooseFile}
>
  Import
</Button>
<Button keys="N" onclick={draw}>Draw a new one</Button>
