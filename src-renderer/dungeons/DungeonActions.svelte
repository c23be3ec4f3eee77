<script lang="ts">
  import type { Dungeon, Level } from '../../src-shared/play/dungeon/model';

  /** At the right of the editor's heading: the place for "Take the party in". The editor leaves it the key Shift+P. */
  // eslint-disable-next-line no-empty-pattern
  const {}: { id: string; dungeon: Dungeon; level: Level } = $props();
</script>
