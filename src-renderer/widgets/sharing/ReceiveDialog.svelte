<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { ShareKind } from '#shared/prep/sharing/bundle';
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { autofocus, keyLabel } from '../../ui/keys';
  import Overlay from '../../ui/Overlay.svelte';
  import { Receiving } from './receiving.svelte';

  interface Props {
    kind: ShareKind;
    /** The file is read once, so wrap the dialog in `{#key file}`. */
    file: File;
    /** Called with the id of what was imported, if anything was. */
    onclose: (id?: string) => void;
  }

  const { kind, file, onclose }: Props = $props();
  const MOST_LINES = 12;
  const session = getSession();
  const job = untrack(() => new Receiving(session, kind));
  const { stage } = $derived(job);
  const title = $derived(
    {
      working: `Importing ${file.name}`,
      refused: `${file.name} was not imported`,
      arrived: `Imported ${file.name}`,
    }[stage.kind],
  );

  const close = (): void => onclose(stage.kind === 'arrived' ? stage.id : undefined);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }

  untrack(() => void job.take(file));
  onDestroy(() => job.cancel());
</script>

{#snippet lines(heading: string, texts: readonly string[])}
  {#if texts.length > 0}
    <section aria-label={heading}>
      <h3 class="caption">{heading}</h3>
      <ul>
        {#each texts.slice(0, MOST_LINES) as text, place (place)}<li>{text}</li>{/each}
        {#if texts.length > MOST_LINES}<li class="muted">And {texts.length - MOST_LINES} more</li>{/if}
      </ul>
    </section>
  {/if}
{/snippet}

<svelte:window onkeydowncapture={onkeydown} />

<Overlay label="Import a shared {kind}" width={560} onclose={() => stage.kind !== 'working' && close()}>
  <h2 class="breaks">{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls, and must do so by keyboard too) -->
  <div class="body breaks scrolls" role="status" tabindex="0">
    {#if stage.kind === 'working'}
      <label>{stage.doing}… <progress value={stage.done}></progress></label>
    {:else if stage.kind === 'refused'}
      <p class="problem" role="alert">{stage.reason}</p>
    {:else}
      {@render lines('Arrived', stage.arrived)}
      {@render lines('Left out', stage.leftOut)}
      {@render lines('Numbered, since the name was taken', stage.renamed)}
      {@render lines('Here already, and not doubled', stage.alreadyHere)}
    {/if}
  </div>
  <footer class="row">
    <span class="muted grow small">
      {#if stage.kind === 'refused'}
        Nothing was changed.
      {:else if stage.kind === 'arrived'}
        {stage.isNew ? `${keyLabel('$mod+Z')} on this screen takes it all back.` : 'No foe in it is new.'}
      {/if}
    </span>
    <Button
      look={stage.kind === 'arrived' ? 'primary' : 'plain'}
      keys="Escape"
      onclick={close}
      {@attach autofocus}
    >
      {stage.kind === 'working' ? 'Cancel' : 'Close'}
    </Button>
  </footer>
</Overlay>

<style>
  h2,
  footer {
    padding: 16px;
  }
  .body {
    display: grid;
    gap: 12px;
    padding: 0 16px;
    outline-offset: -2px;
  }
  .problem {
    font-size: inherit;
  }
  ul {
    display: grid;
    gap: 3px;
    margin-top: 4px;
    padding-left: 18px;
    list-style: disc;
  }
  progress {
    display: block;
    width: 100%;
  }
</style>
