<!-- The Game screen, where the DM defines the rules of a Freeform campaign in forms. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { definableOf } from '#shared/features/definition/defining';
  import { isList, SECTION_NAMES, SECTIONS, type SectionName } from '#shared/model/definition/index';
  import { counted } from '#shared/util/text';
  import { getFocus, getNotices, getSession } from '../../state/contexts';
  import { bind } from '../../ui/keys';
  import Tabs from '../../ui/Tabs.svelte';
  import DraftBar from './DraftBar.svelte';
  import { GameEditor, setEditor } from './editor.svelte';
  import EntryForm from './EntryForm.svelte';
  import EntryList from './EntryList.svelte';
  import FieldHelp from './FieldHelp.svelte';
  import Preview from './Preview.svelte';
  import { INTRODUCTIONS, sectionsOn, TABS, type Tab } from './sections';
  import Sources from './Sources.svelte';

  const APPLY_KEY = '$mod+Enter';

  const session = getSession();
  const notices = getNotices();
  const editor = setEditor(new GameEditor(session, definableOf(session.system)));
  let tab: Tab = $state('sheet');
  let forms: HTMLElement | undefined = $state();

  function show(next: Tab): void {
    tab = next;
    editor.helped = null;
  }

  async function reveal(section: SectionName): Promise<Element | null | undefined> {
    show(INTRODUCTIONS[section].tab);
    await tick();
    const element = forms?.querySelector(`[data-section=${section}]`);
    element?.scrollIntoView();
    return element;
  }

  async function apply(): Promise<void> {
    const [first] = editor.problems;
    if (!first) return editor.changed.length > 0 ? notices.say(editor.apply()) : undefined;
    // An empty field shows no problem while it has the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    const section = await reveal(first.section);
    section?.querySelector<HTMLElement>('[aria-invalid=true], [data-problem]')?.focus();
  }

  getFocus().claim({
    keys: () => [bind(APPLY_KEY, 'Apply the changes', () => void apply())],
    reveal: (id) => void reveal(SECTION_NAMES.find((name) => name === id) ?? 'about'),
  });
</script>

{#snippet badge(each: Tab)}
  {const count = $derived(
    editor.problems.filter(({ section }) => INTRODUCTIONS[section].tab === each).length,
  )}
  {#if count > 0}
    <span class="count" title={counted(count, 'problem')} aria-hidden="true">{count}</span>
    <span class="spoken">{counted(count, 'problem')}</span>
  {/if}
{/snippet}

<div class="game" role="region" aria-label="Game">
  <div class="column">
    <header class="wrap rigid line-below">
      <Tabs label="Parts of the game" look="toolbar" tabs={TABS} bind:value={() => tab, show} {badge} />
      <Sources />
    </header>
    {#key tab}
      <div class="forms grow scrolls" bind:this={forms}>
        <fieldset disabled={session.isPast}>
          {#each sectionsOn(tab) as section (section)}
            <section aria-label={SECTIONS[section].title} data-section={section}>
              {#if section !== 'about'}
                <div class="wrap heading">
                  <h2>{SECTIONS[section].title}</h2>
                  <p class="muted small">{INTRODUCTIONS[section].purpose}</p>
                </div>
              {/if}
              {#if isList(section)}<EntryList {section} />
              {:else}<EntryForm {section} place={0} entry={editor.entriesOf(section)[0] ?? {}} />{/if}
            </section>
          {/each}
        </fieldset>
        {#if tab === 'round'}
          <!-- The layout library is loaded only when it is needed, so that it slows no launch. -->
          {#await import('./RoundDiagram.svelte') then { default: RoundDiagram }}<RoundDiagram />{/await}
        {/if}
      </div>
    {/key}
    <FieldHelp />
    <DraftBar keys={APPLY_KEY} onapply={apply} />
  </div>
  <Preview />
</div>

<style>
  .game {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 25vw, 400px);
    height: 100%;
  }
  header {
    justify-content: space-between;
    min-height: 44px;
    padding-inline: 10px 12px;
  }
  .forms {
    padding: 0 20px 20px;
    scroll-padding-block: 28px 48px;
  }
  section {
    padding-top: 14px;
  }
  h2 {
    font-variant-numeric: lining-nums;
  }
  .heading {
    align-items: baseline;
    gap: 0 12px;
    margin-bottom: 6px;
  }
  .count {
    padding: 0 6px;
    border-radius: 9px;
    background: var(--foes);
    color: var(--ground);
    font-size: 11px;
    font-weight: 600;
  }
</style>
