<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import NoteProse from './NoteProse.svelte';

  /** Prose under a caption, which is its label. */
  const props: ComponentProps<typeof NoteProse> = $props();
</script>

<section>
  <h3 class="caption">{props.label}</h3>
  <NoteProse {...props} />
</section>
