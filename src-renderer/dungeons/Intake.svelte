<script lang="ts">
  import { onDestroy } from 'svelte';
  import { intake } from './arrivals.svelte';
  import GenerateDialog from './GenerateDialog.svelte';

  onDestroy(intake.close);
</script>

{#if intake.showing === 'generator'}<GenerateDialog onclose={intake.close} />{/if}
