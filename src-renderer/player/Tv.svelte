<script lang="ts">
  import { BLANK, received } from '#shared/ipc/display/message';
  import Screen from './Screen.svelte';

  let showing = $state.raw(BLANK);
  let width = $state(0);
  let height = $state(0);

  window.players.onMessage((json) => (showing = received(showing, JSON.parse(json))));
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

<main aria-label="The player display"><Screen {showing} {width} {height} /></main>

<style>
  main {
    cursor: none;
  }
</style>
