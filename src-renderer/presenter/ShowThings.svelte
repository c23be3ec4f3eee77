<script lang="ts">
  import { LONGEST_TEXT } from '#shared/ipc/display/message';
  import { asRefused } from '#shared/util/refusal';
  import { pictureFrom } from '../storage/scaled-pictures';
  import Button from '../ui/Button.svelte';
  import FileInput from '../ui/FileInput.svelte';
  import { FormDraft } from '../ui/form-draft.svelte';
  import { getPresenter } from './presenter.svelte';

  const presenter = getPresenter();
  let input: FileInput | undefined = $state();
  const form = $state({ text: presenter.exhibit?.kind === 'text' ? presenter.exhibit.text : '' });
  // The text stays after it is shown, so that it can be corrected and shown again.
  new FormDraft('text to show', form, { opening: { text: '' } });
  const { text } = $derived(form);
  let problem: string | null = $state(null);

  const { frame, pictures } = $derived(presenter.previewed);
  const portraits = $derived(
    (frame.stage?.kind === 'table' ? frame.stage.table.view.combatants : []).flatMap(({ name, picture }) => {
      const url = picture && pictures[picture];
      return url ? { name, url } : [];
    }),
  );

  async function take(file: File): Promise<void> {
    try {
      presenter.showPicture(await pictureFrom(file));
      problem = null;
    } catch (error) {
      problem = asRefused(error).reason;
    }
  }

  function showText(): void {
    problem = text.length > LONGEST_TEXT ? `That is more than ${LONGEST_TEXT} characters.` : null;
    if (!problem) presenter.show({ kind: 'text', text });
  }
</script>

<section aria-labelledby="display-show">
  <h3 id="display-show" class="caption">Show them</h3>
  <textarea
    rows="5"
    aria-label="Text to show"
    placeholder="A riddle, a letter, a name…"
    bind:value={form.text}></textarea>
  <div class="row buttons">
    <Button disabled={!text.trim()} onclick={showText}>Show the text</Button>
    <Button onclick={() => input?.choose()}>Show a picture…</Button>
  </div>
  <FileInput bind:this={input} label="Picture to show" accept="image/*" onfile={take} />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if portraits.length > 0}
    <div class="row wrap">
      {#each portraits as { name, url }, place (place)}
        <button title="Show {name}" onclick={() => presenter.showPicture(url, name)}>
          <img src={url} alt="Show {name}" />
        </button>
      {/each}
    </div>
  {/if}
  <p class="muted small">Read-aloud text, a handout and an item have a button of their own.</p>
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }
  textarea {
    resize: none;
  }
  .buttons > :global(button) {
    flex: 1;
  }
  img {
    display: block;
    width: 36px;
    border-radius: 50%;
  }
</style>
