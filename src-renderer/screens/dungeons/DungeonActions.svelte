<script lang="ts">
  import type { Dungeon, Level } from '#shared/model/dungeon';
  import TakeIn from './TakeIn.svelte';

  const { id, level }: { id: string; dungeon: Dungeon; level: Level } = $props();
</script>

<TakeIn dungeon={id} level={level.id} />
