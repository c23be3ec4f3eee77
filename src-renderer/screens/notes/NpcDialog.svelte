<script lang="ts">
  import type { Note } from '#shared/prep/notes';
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import { NpcMaker } from '../../widgets/people/npc-maker.svelte';
  import NpcMakerFields from '../../widgets/people/NpcMakerFields.svelte';
  import type { Notebook } from './notebook.svelte';

  const { notebook, onclose }: { notebook: Notebook; onclose: () => void } = $props();
  const maker = new NpcMaker(getSession());
  const draft = new FormDraft('new NPC', maker.form);
  const folder = $derived('folder' in notebook.filter ? notebook.filter.folder : undefined);

  function open({ id }: Note): void {
    notebook.reveal(id);
    onclose();
  }
</script>

<Dialog
  title="Make up an NPC"
  width={480}
  confirm="Keep"
  {draft}
  onconfirm={() => maker.keep(open, folder)}
  {onclose}
>
  <NpcMakerFields {maker} />
  {#snippet footer()}<Button onclick={() => maker.rollAll()}>Another</Button>{/snippet}
</Dialog>
