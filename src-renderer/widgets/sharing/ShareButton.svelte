<script lang="ts">
  import type { Campaign } from '#shared/prep/binder';
  import type { Bundle } from '#shared/prep/sharing/bundle';
  import { getNotices, getPrep } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { share } from './sending';

  const { id, pack }: { id: string; pack: (campaign: Campaign, id: string) => Bundle } = $props();
  const prep = getPrep();
  const notices = getNotices();
</script>

<Button
  once
  look="quiet"
  title="Save it for another DM, with all that it needs"
  onclick={() => share(prep, notices, (campaign) => pack(campaign, id))}
>
  Share
</Button>
