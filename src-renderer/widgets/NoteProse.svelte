<!-- A note that is edited in place. In a game with cards to open, its mentions and dice can be clicked. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getSession } from '../state/contexts';
  import Prose from '../ui/Prose.svelte';
  import LiveText from './LiveText.svelte';

  const props: ComponentProps<typeof Prose> = $props();
  const { reader } = getSession().system.content;
</script>

{#snippet live(text: string)}<LiveText {text} note aside />{/snippet}

<Prose {...props} shown={reader && live} />
