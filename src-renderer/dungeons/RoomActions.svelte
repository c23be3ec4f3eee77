<script lang="ts">
  import type { Dungeon, Level, Room } from '../../src-shared/play/dungeon/model';

  /** In the selected room's key: the place for "Reroll this room", by `changeLevel`. The editor leaves it the key Shift+R. */
  // eslint-disable-next-line no-empty-pattern
  const {}: { id: string; dungeon: Dungeon; level: Level; room: Room } = $props();
</script>
