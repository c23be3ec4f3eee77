<!-- Writing that is edited in place. A click on a live part of it runs that, and a click anywhere else edits it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Prose from '../ui/Prose.svelte';
  import type { TextSource } from './note-html';
  import NoteText from './NoteText.svelte';

  const { from, ...props }: ComponentProps<typeof Prose> & { from?: TextSource } = $props();
</script>

{#snippet shown(text: string)}<NoteText {text} {from} onwrite={props.onwrite} />{/snippet}

<Prose {...props} {shown} />
