<script lang="ts">
  import { getReview } from '../../state/contexts';
  import { chapterKey, chapterName } from '../../state/review/browser.svelte';

  /** `all` is the label of an option that selects no chapter. Without it there is no such option. */
  let { value = $bindable(), all }: { value: string; all?: string } = $props();
  const review = getReview();
  const { browser } = review;
</script>

<select aria-label="Game night or fight" bind:value>
  {#if all}<option value="">{all}</option>{/if}
  {#each browser.chapters as chapter (chapterKey(chapter))}
    <option value={chapterKey(chapter)}>
      {chapter.kind === 'fight' ? '\u2003' : ''}{chapterName(chapter)}
    </option>
  {/each}
</select>
