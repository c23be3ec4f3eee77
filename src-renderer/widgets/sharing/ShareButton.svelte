<script lang="ts">
  import type { Campaign } from '#shared/prep/binder';
  import type { Bundle } from '#shared/prep/sharing/bundle';
  import { getDesk } from '../../state/table-ui.svelte';
  import Button from '../../ui/Button.svelte';
  import { share } from './sending';

  const { id, pack }: { id: string; pack: (campaign: Campaign, id: string) => Bundle } = $props();
  const desk = getDesk();
</script>

<Button
  once
  look="quiet"
  title="Save it for another DM, with all that it needs"
  onclick={() => share(desk, (campaign) => pack(campaign, id))}
>
  Share
</Button>
