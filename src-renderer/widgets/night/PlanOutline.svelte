<!-- Stands on the blank page of a night that is to come. It is only an example until the DM takes it, so its clues cannot be played. -->
<script lang="ts">
  import { PLAN_OUTLINE } from '#shared/nights/plan';
  import type { Note } from '#shared/prep/notes';
  import { editNote } from '#shared/search/links';
  import { getNotices, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';

  const { note, onwrite }: { note: Note; onwrite: () => void } = $props();
  const session = getSession();
  const notices = getNotices();

  function take(): void {
    notices.say(session.prep.change(() => editNote(session.holdings, note, { text: PLAN_OUTLINE })));
    onwrite();
  }
</script>

<section class="card stack" aria-label="An outline for the plan">
  <div class="row">
    <h3 class="grow caption">A plan can look like this</h3>
    <Button look="primary" once onclick={take}>Start from this outline</Button>
  </div>
  <pre class="muted">{PLAN_OUTLINE.replace(/(?<=^#.*)\n\n/gm, '\n')}</pre>
</section>

<style>
  section {
    gap: 2px;
    margin-bottom: 10px;
    padding: 8px 10px;
  }
  pre {
    font: inherit;
    white-space: pre-wrap;
  }
</style>
