<script lang="ts">
  import { topicsOf } from '../../../src-shared/history/rulings';
  import type { Command } from '../../../src-shared/play/commands';
  import { Grounds } from '../../history/grounds.svelte';
  import GroundsFields from '../../history/GroundsFields.svelte';
  import Precedents from '../../history/Precedents.svelte';
  import { getDesk } from '../desk.svelte';
  import PanelForm from './PanelForm.svelte';

  const { reason, command }: { reason: string; command: Command } = $props();
  const { session } = getDesk();
  const grounds = new Grounds();
</script>

<PanelForm
  title="The rules say no"
  hint="You have the last word."
  confirm="Overrule"
  onconfirm={() => grounds.use((why, tags) => session.overrule(why, tags))}
  unfocused
>
  <p role="alert">{reason}</p>
  <GroundsFields {grounds} label="Why you allow it, if you want that in the log" />
  <Precedents topics={topicsOf(command)} objection={reason} />
</PanelForm>

<style>
  p {
    font-size: 15px;
  }
</style>
