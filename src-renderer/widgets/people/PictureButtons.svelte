<!-- Chooses or removes an NPC's portrait, or the picture of a place's region. -->
<script lang="ts">
  import { pictureIn, setPicture, type PictureKey } from '#shared/people/linked';
  import type { Note } from '#shared/prep/notes';
  import { getNotices, getSession } from '../../state/contexts';
  import { causeOf } from '../../storage/database';
  import { storeNotePicture } from '../../storage/scaled-pictures';
  import Button from '../../ui/Button.svelte';
  import FileInput from '../../ui/FileInput.svelte';

  const { note, key, noun }: { note: Note; key: PictureKey; noun: string } = $props();
  const session = getSession();
  const notices = getNotices();
  let input: FileInput | undefined = $state();
  const hasPicture = $derived(pictureIn(note, key) !== undefined);

  async function take(file: File): Promise<void> {
    // Another note may be open by the time that the picture is stored.
    const [owner, field] = [note, key];
    try {
      const hash = await storeNotePicture(file);
      notices.say(session.prep.change(() => setPicture(session.holdings, owner, field, hash)));
    } catch (error) {
      notices.say(await causeOf(error));
    }
  }

  const remove = (): void =>
    notices.say(session.prep.change(() => setPicture(session.holdings, note, key, null)));
</script>

<Button onclick={() => input?.choose()}>{hasPicture ? 'Another' : 'Add a'} {noun}…</Button>
{#if hasPicture}<Button look="quiet" aria-label="Remove the {noun}" onclick={remove}>Remove</Button>{/if}
<FileInput bind:this={input} label="The {noun}" accept="image/*" onfile={take} />
