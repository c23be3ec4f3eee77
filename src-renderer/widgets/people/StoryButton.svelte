<!-- Says that the party meets an NPC or reaches a place. Away from the Table it leads there, where that can be undone. -->
<script lang="ts">
  import { hasBeen } from '#shared/model/story';
  import { knownName } from '#shared/people/exhibits';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { noteHit } from '#shared/search/hits';
  import { getFocus, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';

  const WORDS = {
    met: { first: 'Meet', again: 'Meet again', help: 'The party meets' },
    reached: { first: 'Arrive', again: 'Arrive again', help: 'The party reaches' },
  };

  const { note, kind, atTable }: { note: Note; kind: keyof typeof WORDS; atTable: boolean } = $props();
  const table = getTableUi();
  const focus = getFocus();
  const { session } = table;
  const title = $derived(noteTitle(note));
  const known = $derived(knownName(session.holdings, note));

  const tell = (title: string): void => table.send({ type: 'story', kind, title, note: note.id });

  function openAtTable(): void {
    table.reader.open(noteHit(note));
    focus.goTo('table');
  }
</script>

{#if atTable}
  <Button once title="{WORDS[kind].help} {known}" onclick={() => tell(known)}>
    {WORDS[kind][hasBeen(session.holdings.state, kind, note.id) ? 'again' : 'first']}
  </Button>
  {#if known !== title}
    <Button once title="Players know it as “{known}” so far" onclick={() => tell(title)}>
      Reveal the name
    </Button>
  {/if}
{:else}<Button onclick={openAtTable}>Open at the Table</Button>{/if}
