<!-- The NPCs of a scene that come from the notebook, and so need no stats. -->
<script lang="ts">
  import { notesOf, noteTitle } from '#shared/prep/notes';
  import { getNotices } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import NoteLinks from '../../../widgets/people/NoteLinks.svelte';
  import NotePicker from '../../../widgets/people/NotePicker.svelte';
  import { getEditor } from '../encounter-editor.svelte';

  const editor = getEditor();
  const notices = getNotices();
  const ids = $derived(editor.encounter.people ?? []);
  const set = (title: string, people: string[]): string | null =>
    editor.change(title, (old) => ({ ...old, people }));
</script>

{#each notesOf(editor.campaign).inOrder(ids) as note (note.id)}
  {const name = $derived(noteTitle(note))}
  <div class="row">
    <span class="grow"><NoteLinks notes={[note]} /></span>
    <Button
      look="quiet"
      aria-label="Remove {name}"
      onclick={() =>
        notices.say(
          set(
            `Remove ${name}`,
            ids.filter((id) => id !== note.id),
          ),
        )}
    >
      Remove
    </Button>
  </div>
{/each}
<NotePicker
  kind="npc"
  label="Add an NPC from the notebook"
  placeholder="Add from the notebook"
  except={ids}
  onpick={(note) => set(`Add ${noteTitle(note)}`, [...ids, note.id])}
/>
