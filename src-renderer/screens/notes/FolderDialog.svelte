<!-- Asks for the name of a folder. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { folderName, renameFolder } from '#shared/prep/note-folders';
  import { moveNote, readFolder } from '#shared/prep/notes';
  import { getPrep } from '../../state/contexts';
  import Dialog from '../../ui/Dialog.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import type { FolderTask } from './note-actions';
  import type { Notebook } from './notebook.svelte';

  const { notebook, onclose, ...given }: { notebook: Notebook; task: FolderTask; onclose: () => void } =
    $props();
  const task = untrack(() => given.task);
  const prep = getPrep();
  const renamed = 'renamed' in task ? task.renamed : '';
  const form = $state({ name: folderName(renamed) });
  const draft = new FormDraft('folder', form, { about: renamed });

  function store(): string | null {
    if ('renamed' in task)
      return prep.change((campaign) =>
        notebook.followFolder(renamed, renameFolder(campaign, renamed, form.name)),
      );
    if (!/[^\s/]/.test(form.name)) return 'A folder’s name cannot be empty.';
    const { note, inside } = task;
    const folder = `${inside}/${form.name}`;
    if (note) return prep.change((campaign) => moveNote(campaign, note, folder));
    const problem = notebook.start({ folder });
    if (problem === null) notebook.filter = { folder: readFolder(folder) };
    return problem;
  }

  function onconfirm(): string | null {
    const problem = store();
    if (problem === null) onclose();
    return problem;
  }
</script>

<Dialog
  title={renamed ? `Rename “${folderName(renamed)}”` : 'A new folder'}
  width={420}
  confirm={renamed ? 'Rename it' : 'Make it'}
  {draft}
  {onconfirm}
  {onclose}
>
  <label><span class="field-label muted">Folder’s name</span><input bind:value={form.name} /></label>
  {#if 'inside' in task && !task.note}
    <p class="muted small">
      It starts with a blank note{task.inside && `, inside “${task.inside}”`}. A folder lasts for as long as
      it holds one.
    </p>
  {/if}
</Dialog>
