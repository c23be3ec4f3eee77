<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    to: 'printer' | 'pdf';
    /** The file name that the save dialog suggests. */
    name: string;
    ondone: (problem: string | null) => void;
    children: Snippet;
  }

  /** Prints its children, and nothing else of the window, as soon as it mounts. It never shows on screen. */
  const { to, name, ondone, children }: Props = $props();

  async function print(paper: HTMLElement): Promise<string | null> {
    await Promise.allSettled([...paper.querySelectorAll('img')].map((image) => image.decode()));
    if (to === 'printer') return (window.print(), null);
    return (await window.retcon.savePdf(name))?.problem ?? null;
  }

  /** Moves the printout outside the app's root, so that everything else can be hidden from the printer. */
  function send(paper: HTMLElement): () => void {
    document.body.append(paper);
    void print(paper).then((problem) => ondone(problem));
    return () => paper.remove();
  }
</script>

<div hidden><div class="printout" {@attach send}>{@render children()}</div></div>

<style>
  .printout {
    display: none;
  }
  /* Without this rule the margins would take the window's dark colour. */
  @page {
    margin: 14mm;
    background: white;
  }
  @media print {
    .printout {
      --card: white;
      --ground: white;
      display: block;
      color: var(--text);
    }
    :global(html:has(.printout)),
    :global(body:has(.printout)) {
      height: auto;
      overflow: visible;
      background: white;
      color-scheme: light;
    }
    :global(body:has(.printout) > :not(.printout)) {
      display: none;
    }
  }
</style>
