<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import PanelForm from '../panels/PanelForm.svelte';
  import Sheet from './Sheet.svelte';

  const { creature }: { creature: Creature } = $props();
</script>

<PanelForm title="Sheet" unfocused><Sheet {creature} /></PanelForm>
