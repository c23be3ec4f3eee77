<!-- What the rulebook's own arithmetic says of a fight, in a game that has any. -->
<script lang="ts">
  import type { BookDifficulty } from '#shared/rules/system/foes';
  import { bookDifficultyText } from '#shared/simulation/by-the-book';

  const { book }: { book: BookDifficulty | undefined } = $props();
</script>

{#if book}<p class="muted small" title={book.detail}>{bookDifficultyText(book)}</p>{/if}
