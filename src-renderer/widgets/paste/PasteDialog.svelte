<!-- Takes in stat blocks and spells: a box to paste into, and then a preview of what was understood. -->
<script lang="ts">
  import { sumBy } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { isStored, storedText, storePaste } from '#shared/prep/pasting/plan';
  import { withCommas } from '#shared/util/text';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FileInput from '../../ui/FileInput.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import { autofocus } from '../../ui/keys';
  import BlockList from './BlockList.svelte';
  import BlockPreview from './BlockPreview.svelte';
  import { Paste, PASTE_DRAFT, type Home } from './paste.svelte';
  import { BLOCK_EXTENSIONS, blockTextOf, isSpreadsheet } from './sources';

  interface Props {
    home: Home;
    /** What was pasted or dropped to open it. */
    given?: string | File;
    /** Hands over a spreadsheet whose columns are to be matched instead. */
    onmatch?: (file: File) => void;
    /** Is given the id of the first thing that was stored, if any was. */
    onclose: (id?: string) => void;
  }

  const { home, given, onmatch, onclose }: Props = $props();
  const MOST_WARNINGS_LISTED = 500;
  const prep = getPrep();
  const notices = getNotices();
  const paste = new Paste(
    getSession(),
    untrack(() => home),
  );
  const draft = new FormDraft(`paste ${paste.home}`, paste, PASTE_DRAFT);
  let spreadsheet: File | undefined = $state.raw();

  async function take(added: string | File): Promise<void> {
    const isForReader = await paste.add(added);
    if (typeof added === 'string' || !isSpreadsheet(added)) return;
    spreadsheet = added;
    if (!isForReader && onmatch) onmatch(added);
    else if (!isForReader)
      paste.problem = 'This is a bestiary that Retcon exported. Import it in the Bestiary.';
  }

  untrack(() => {
    if (given === undefined) return;
    // What was only looked at gives way to a new paste. What the DM has worked on stays beside it.
    if (!paste.hasChanges) draft.clear();
    void take(given);
  });
  $effect(() => (void paste.sources, untrack(() => paste.start())));

  const { plan, warnings } = $derived(paste);
  const stored = $derived(plan.filter(isStored));
  const replacing = $derived(stored.filter(({ fate }) => fate === 'replaces'));
  const bad = $derived(plan.filter(({ fate }) => fate === 'bad'));
  const totals = $derived(
    (['whole', 'part', 'text'] as const).map(
      (mark) => `${withCommas(sumBy(stored, ({ played }) => played[mark]))} ${mark}`,
    ),
  );
  let picked = $state('');
  const block = $derived(plan.find(({ key }) => key === picked) ?? plan[0]);
  let picker: FileInput | undefined = $state();
  const things = paste.home === 'bestiary' ? 'stat blocks or spells' : 'spells';

  function onpaste(event: ClipboardEvent): void {
    const text = blockTextOf(event);
    if (text === undefined) return;
    event.preventDefault();
    void paste.add(text);
  }

  function ondropcapture(event: DragEvent): void {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void take(file);
  }

  function store(): string | null {
    const what = storedText(plan);
    const isElsewhere = paste.home === 'bestiary' && stored.some(({ kind }) => kind === 'spell');
    let id = '';
    const problem = prep.change((campaign) => (id = storePaste(campaign, plan, paste.home)));
    if (problem !== null) return problem;
    notices.say(`Stored ${what}.${isElsewhere ? ' Spells are in the Workshop.' : ''}`);
    onclose(id);
    return null;
  }
</script>

<svelte:document {onpaste} {ondropcapture} ondragover={(event) => event.preventDefault()} />

<Dialog
  {draft}
  title="Paste {things}"
  width={block ? 1232 : 720}
  confirm={stored.length > 0 ? `Store ${storedText(plan)}` : 'Store'}
  disabled={stored.length === 0 || bad.length > 0}
  onconfirm={store}
  onclose={() => onclose()}
>
  {#if paste.problem}<p class="problem" role="alert">{paste.problem}</p>{/if}
  {#if warnings.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul
      class={['warnings', 'scrolls', 'breaks', block ? 'accent small' : 'problem']}
      aria-label="Warnings"
      aria-live="polite"
      tabindex="0"
    >
      {#each warnings.slice(0, MOST_WARNINGS_LISTED) as warning, place (place)}<li>{warning}</li>{/each}
      {#if warnings.length > MOST_WARNINGS_LISTED}<li>
          And {warnings.length - MOST_WARNINGS_LISTED} more.
        </li>{/if}
    </ul>
  {/if}
  {#if !paste.read}
    <p class="row"><progress aria-label="Reading"></progress> Reading…</p>
  {:else if block}
    <div class={['preview', { several: plan.length > 1 }]}>
      {#if plan.length > 1}<BlockList {plan} current={block.key} onpick={(key) => (picked = key)} />{/if}
      {#key block.key}<BlockPreview {paste} {block} />{/key}
    </div>
  {:else}
    <p class="muted">
      Paste one or many from a PDF, a web page or Markdown, or drop a file of text, JSON or a spreadsheet.
      {#if paste.home === 'bestiary'}A stat block needs its name, its armour class and its hit points.{/if}
      A spell needs its name, its level and its casting time. Nothing is stored until you have looked it over.
    </p>
    <textarea
      aria-label="Text to read"
      rows="10"
      data-takes-blocks
      bind:value={paste.typed}
      {@attach autofocus}></textarea>
    <div class="row">
      <Button disabled={paste.typed.trim() === ''} onclick={() => paste.add(paste.typed)}>Read it</Button>
      <Button onclick={() => picker?.choose()}>Choose a file…</Button>
    </div>
  {/if}
  <FileInput bind:this={picker} label="File of {things}" accept={BLOCK_EXTENSIONS} onfile={take} />
  {#snippet footer()}
    {#if block}<span role="status">Entries played: {totals.join(', ')}.</span>{/if}
    {#if bad[0]}
      <Button onclick={() => (picked = bad[0]?.key ?? '')}>Show a fault</Button>
      <Button look="quiet" onclick={() => paste.leaveOut(bad, true)}>
        Leave out the {withCommas(bad.length)} with faults
      </Button>
    {/if}
    {#if replacing.length > 0 && plan.length > 1}
      <Button look="quiet" onclick={() => paste.leaveOut(replacing, true)}>
        Leave out the {withCommas(replacing.length)} already here
      </Button>
    {/if}
    {#if paste.leftOut.length > 1}<Button look="quiet" onclick={() => (paste.leftOut = [])}>
        Take all back in
      </Button>{/if}
    {#if onmatch && spreadsheet}<Button look="quiet" onclick={() => spreadsheet && onmatch(spreadsheet)}>
        Match its columns by hand
      </Button>{/if}
  {/snippet}
</Dialog>

<style>
  .warnings {
    max-height: 56px;
  }
  div.preview {
    display: grid;
    flex: 0 1 auto;
    height: 100vh;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 12px;
    min-height: 200px;
  }
  div.several {
    grid-template-columns: 220px minmax(0, 1fr);
  }
  textarea {
    resize: none;
  }
</style>
