<script lang="ts">
  import { version } from '../../package.json';
  import Button from '../ui/Button.svelte';
  import Overlay from '../ui/Overlay.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Overlay label="About Retcon" width={480} {onclose}>
  <div>
    <h2>Retcon {version}</h2>
    <p>A workstation for Dungeon Masters. It is free under the MIT licence, and makes no network request.</p>
    <p class="muted">
      The icons are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. The
      typefaces are Inter and Alegreya, under the SIL Open Font License. Each game belongs to its authors.
    </p>
    <Button keys="Escape" onclick={onclose}>Close</Button>
  </div>
</Overlay>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 12px;
    padding: 22px;
  }
</style>
