<script lang="ts">
  import { ownFoesOf, packFoes } from '#shared/prep/sharing/packing';
  import { getNotices, getPrep } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { bind, type Binding } from '../../ui/keys';
  import ImportShared from '../../widgets/sharing/ImportShared.svelte';
  import { isRetconFile } from '../../widgets/sharing/receiving.svelte';
  import { share } from '../../widgets/sharing/sending';
  import type { BestiaryView } from './view.svelte';

  const { view }: { view: BestiaryView } = $props();
  const prep = getPrep();
  const notices = getNotices();
  const KEYS = { receive: 'O', send: 'S' };
  let importer: { choose(): void } | undefined = $state();

  const receive = (): void => importer?.choose();
  const send = (): void =>
    void share(prep, notices, (campaign) =>
      packFoes(campaign, view.isFiltered ? view.found : ownFoesOf(campaign)),
    );

  export const bindings = (): Binding[] => [
    bind(KEYS.receive, 'Open a shared bestiary', receive),
    bind(KEYS.send, 'Share foes with another DM', send),
  ];
</script>

<Button look="quiet" keys={KEYS.receive} title="Import a bestiary from another DM" onclick={receive}>
  Open shared
</Button>
<Button
  once
  look="quiet"
  keys={KEYS.send}
  title="Save {view.isFiltered
    ? 'the foes in the list'
    : 'your own foes'} for another DM, with their pictures"
  onclick={send}
>
  {view.isFiltered ? 'Share these' : 'Share yours'}
</Button>
<ImportShared kind="bestiary" takes={isRetconFile} onarrive={(id) => view.reveal(id)} bind:this={importer} />
