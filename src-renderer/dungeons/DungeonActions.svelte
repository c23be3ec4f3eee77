<script lang="ts">
  import type { Dungeon, Level } from '../../src-shared/play/dungeon/model';
  import TakeIn from '../explore/TakeIn.svelte';

  const { id, level }: { id: string; dungeon: Dungeon; level: Level } = $props();
</script>

<TakeIn dungeon={id} level={level.id} />
