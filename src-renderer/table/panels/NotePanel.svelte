<script lang="ts">
  import { tagged } from '../../../src-shared/play/notes';
  import { Grounds } from '../../history/grounds.svelte';
  import GroundsFields from '../../history/GroundsFields.svelte';
  import Precedents from '../../history/Precedents.svelte';
  import { getDesk } from '../desk.svelte';
  import PanelForm from './PanelForm.svelte';

  const desk = getDesk();
  const grounds = new Grounds();
</script>

<PanelForm
  title="Note"
  hint="It goes in the log and the rulings book. Players never see it."
  confirm="Write it down"
  onconfirm={() => grounds.use((text, tags) => desk.submit({ type: 'note', text, ...tagged(tags) }))}
>
  <GroundsFields {grounds} label="What happened, or what you ruled" />
  <Precedents topics={grounds.tags} />
</PanelForm>
