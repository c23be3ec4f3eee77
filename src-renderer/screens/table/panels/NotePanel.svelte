<script lang="ts">
  import { tagged } from '#shared/features/campaign/notes';
  import { getTableUi } from '../../../state/contexts';
  import { Grounds, GROUNDS_DRAFT } from '../../../state/review/grounds.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import GroundsFields from '../../../widgets/rulings/GroundsFields.svelte';
  import Precedents from '../../../widgets/rulings/Precedents.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const table = getTableUi();
  const grounds = new Grounds();
  panelDraft('note', grounds, GROUNDS_DRAFT);
  // A draft comes back private, so that only a fresh tick shows it to the players.
  let shown = $state('off');
</script>

<PanelForm
  title="Note"
  hint="It goes in the log and the rulings book. It is private unless you show it."
  confirm="Write it down"
  onconfirm={() =>
    grounds.use((text, tags) =>
      table.submit({ type: 'note', text, ...tagged(tags), ...(shown === 'on' && { secret: false }) }),
    )}
>
  <GroundsFields {grounds} label="What happened, or what you ruled" />
  <FieldInput field={{ key: 'shown', label: 'Show it to the players', kind: 'toggle' }} bind:value={shown} />
  <Precedents topics={grounds.tags} />
</PanelForm>
