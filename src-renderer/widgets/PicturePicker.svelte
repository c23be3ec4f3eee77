<script lang="ts">
  import { causeOf } from '../storage/database';
  import { importPicture, pictureUrl } from '../storage/pictures.svelte';
  import Button from '../ui/Button.svelte';
  import FileInput from '../ui/FileInput.svelte';

  const { hash, onpick }: { hash: string; onpick: (hash: string) => void } = $props();
  let input: FileInput | undefined = $state();
  let problem: string | null = $state(null);

  async function take(file: File): Promise<void> {
    try {
      onpick(await importPicture(file));
      problem = null;
    } catch (error) {
      problem = await causeOf(error);
    }
  }
</script>

<div class="row">
  {#if hash}<img src={pictureUrl(hash)} alt="Its token" />{/if}
  <Button onclick={() => input?.choose()}>{hash ? 'Another picture' : 'Use a picture'}</Button>
  {#if hash}<Button look="quiet" onclick={() => onpick('')}>Use the icon</Button>{/if}
  <FileInput bind:this={input} label="Picture" accept="image/*" onfile={take} />
</div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  img {
    width: 32px;
    border-radius: 50%;
  }
</style>
