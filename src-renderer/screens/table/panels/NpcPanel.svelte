<script lang="ts">
  import type { Note } from '#shared/prep/notes';
  import { noteHit } from '#shared/search/hits';
  import { getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { NpcMaker } from '../../../widgets/people/npc-maker.svelte';
  import NpcMakerFields from '../../../widgets/people/NpcMakerFields.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const table = getTableUi();
  const maker = new NpcMaker(table.session);
  const draft = panelDraft('new NPC', maker.form);

  function open(note: Note): void {
    draft.clear();
    table.close();
    table.reader.isJustWritten = true;
    table.reader.open(noteHit(note));
  }
</script>

<PanelForm title="Make up an NPC" confirm="Keep" onconfirm={() => maker.keep(open)}>
  <NpcMakerFields {maker} />
  {#snippet buttons()}<Button onclick={() => maker.rollAll()}>Another</Button>{/snippet}
</PanelForm>
