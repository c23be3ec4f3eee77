<!-- Text in which a click on dice rolls them, one on a condition reads its rule, and one on a spell or a foe opens its card. -->
<script lang="ts">
  import { livePiecesOf, type LivePiece } from '#shared/prep/mentions';
  import { normalized } from '#shared/util/text';
  import { getPrep, getTableUi } from '../state/contexts';
  import { explainPiece, helpFor } from './live-pieces';
  import type { TextSource } from './note-html';
  import NoteText from './NoteText.svelte';
  import { rollAside } from './roll-aside';

  interface Props {
    text: string;
    /** The DM's own writing, which `NoteText` draws. It is given `from` and `onwrite`. */
    note?: boolean;
    from?: TextSource;
    onwrite?: (text: string) => string | null;
    /** It may be read away from the Table. Its dice are rolled in secret, and a notice gives the result. */
    aside?: boolean;
    /** The creature whose text it is. A hidden creature's roll is hidden with it. */
    actor?: string;
    /** The name of whoever it describes, which is no link. */
    owner?: string;
  }

  const { text, note = false, from, onwrite, aside = false, actor, owner = '' }: Props = $props();
  const prep = getPrep();
  const table = getTableUi();

  const pieces: LivePiece[] = $derived(
    livePiecesOf(prep.campaign, text).map((piece) =>
      piece.mention && normalized(owner).includes(normalized(piece.text)) ? { text: piece.text } : piece,
    ),
  );

  function follow(piece: LivePiece, button: HTMLElement): void {
    if (!piece.dice) explainPiece(table.session.system, piece, button);
    else if (aside) rollAside(table, piece.dice);
    else table.send({ type: 'roll', formula: piece.dice, ...(actor && { actor }) });
  }
</script>

{#if note}<NoteText {text} {from} {onwrite} />{:else}<span>
    {#each pieces as piece, place (place)}{#if piece.dice ?? piece.condition ?? piece.mention}<button
          type="button"
          class="text-link"
          title={helpFor(piece, aside)}
          onclick={({ currentTarget }) => follow(piece, currentTarget)}
        >
          {piece.text}
        </button>{:else}{piece.text}{/if}{/each}
  </span>{/if}
