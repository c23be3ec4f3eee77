<script lang="ts">
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import { bind } from '../../ui/keys';
  import ImportShared from '../../widgets/sharing/ImportShared.svelte';

  const KEY = 'I';
  let importer: { choose(): void } | undefined = $state();
  const choose = (): void => importer?.choose();

  getWorkbench().addKeys(() => [bind(KEY, 'Import a shared encounter', choose)]);
</script>

<Button keys={KEY} title="An encounter from another DM. Or drop its file here" onclick={choose}>
  Import
</Button>
<ImportShared kind="encounter" bind:this={importer} />
