<!-- Makes a character, or levels one up, on the pages that the game's builder defines. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { outcomeOf } from '#shared/engine/character-preview';
  import { builderOf, commandFor, pagesOf, soFar } from '#shared/features/roster/building';
  import type { Undoable } from '#shared/log/edit-lane';
  import type { Creature } from '#shared/model/creature';
  import { bodyOf } from '#shared/model/design';
  import type { Page } from '#shared/rules/system/builder';
  import { getPrep, getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { bind, type Binding } from '../../../ui/keys';
  import AppearanceForm from './AppearanceForm.svelte';
  import DesignForm from './DesignForm.svelte';
  import { CharacterDraft } from './draft.svelte';
  import PageForm from './PageForm.svelte';
  import Preview from './Preview.svelte';

  interface Props {
    /** The hero who is levelling up. Without one, the builder makes a new character. */
    hero?: Creature;
    onclose: () => void;
  }

  const { hero, onclose }: Props = $props();
  const session = getSession();
  const prep = getPrep();
  const { system } = session;
  const { creation, levelling, opening, levelOf } = builderOf(system);
  const course = $derived(hero ? levelling : creation);
  const draft = untrack(
    () =>
      new CharacterDraft(
        prep.drafts,
        `character ${hero?.id ?? 'new'}`,
        hero ? { choices: {}, picks: {} } : opening,
      ),
  );

  const { looks, plan, writing } = $derived(draft.sketch);

  const NAME_PAGE: Page = {
    title: 'Name and look',
    help: 'Only the name is needed. Every guideline from here on warns, and none of them blocks.',
    fields: [],
    picks: [],
    counts: [],
    warnings: [],
  };
  const KEYS = { back: 'PageUp', next: 'PageDown', finish: '$mod+Enter' };

  const pages = $derived([
    ...(hero ? [] : [NAME_PAGE]),
    ...pagesOf(system, course, hero?.sheet ?? system.sheet.blank, plan),
  ]);
  let place = $state(0);
  const page = $derived(pages[place] ?? NAME_PAGE);
  const outcome = $derived(
    outcomeOf(system, session.state, hero, { name: 'Unnamed', ...looks }, soFar(course, plan)),
  );
  const editedPick = $derived(course.picks.find(({ key }) => key === writing?.pick));
  /** Why finishing failed, until the draft next changes. */
  let refusal: string | null = $derived((void draft.sketch, null));

  function turnTo(next: number): void {
    if (!writing && pages[next]) place = next;
  }

  function finish(): void {
    if (writing) return;
    refusal = session.send(commandFor(hero, looks, plan));
    if (refusal !== null) return void (hero || looks.name?.trim() || turnTo(0));
    // In a fight the command may wait for an initiative roll and then be cancelled, so the draft is kept.
    if (!session.pending) draft.discard();
    onclose();
  }

  function turnByKey(event: KeyboardEvent): void {
    const by = { [KEYS.back]: -1, [KEYS.next]: 1 }[event.key];
    if (!by || event.defaultPrevented) return;
    event.preventDefault();
    turnTo(place + by);
  }

  /** The Party screen calls these two to route Undo and keys to the builder. */
  export const undoHistory = (): Undoable => draft;

  export const bindings = (): Binding[] => [
    bind(KEYS.next, 'Next page', () => turnTo(place + 1)),
    bind(KEYS.back, 'Previous page', () => turnTo(place - 1)),
    bind(KEYS.finish, 'Finish', finish),
    bind('Escape', 'Leave, and keep the draft', () => (writing ? draft.write(null) : onclose())),
  ];
</script>

<!-- Page keys are handled here too, because a screen's bindings do not fire inside a text field. -->
<div class="builder" role="presentation" onkeydown={turnByKey}>
  <div class="steps column">
    <h2 class="breaks">{hero ? `${hero.name}, level ${levelOf(hero.sheet) + 1}` : 'A new character'}</h2>
    <ol class="grow" aria-label="Pages">
      {#each pages as { title, warnings }, at (title)}
        <li>
          <button
            class="row"
            aria-current={at === place && 'step'}
            disabled={writing !== null}
            onclick={() => turnTo(at)}
          >
            <span class="muted">{at + 1}</span>
            <span class="grow">{title}</span>
            {#if warnings.length > 0}<span class="chip rigid" title={warnings.join('\n')}>!</span>{/if}
          </button>
        </li>
      {/each}
    </ol>
    <Button look="quiet" disabled={draft.isBlank} onclick={() => (draft.startAgain(), (place = 0))}>
      Start again
    </Button>
    <Button keys={writing ? undefined : 'Escape'} onclick={() => onclose()}>Finish later</Button>
  </div>
  {#if writing && editedPick}
    <DesignForm {draft} pick={editedPick} place={writing.place} typed={bodyOf(writing)} />
  {:else}
    <div class="middle">
      {#key place}
        <div
          class="body scrolls"
          {@attach (body) =>
            body.querySelector<HTMLElement>('input, select:enabled, button:not([tabindex])')?.focus()}
        >
          <header>
            <h2>{page.title}</h2>
            <p class="muted">{page.help}</p>
          </header>
          {#if page === NAME_PAGE}<AppearanceForm {draft} />{:else}<PageForm {page} {draft} />{/if}
        </div>
      {/key}
      <div class="notes small" role="status" aria-label="Guidelines">
        {#each page.warnings as warning (warning)}<p class="row">
            <span class="chip rigid">!</span>{warning}
          </p>{/each}
        {#if refusal}<p class="problem">{refusal}</p>{/if}
      </div>
      <footer class="row line-above">
        <Button keys={KEYS.back} disabled={place === 0} onclick={() => turnTo(place - 1)}>Back</Button>
        {#if pages[place + 1]}<Button look="primary" keys={KEYS.next} onclick={() => turnTo(place + 1)}>
            Next
          </Button>{/if}
        <span class="grow"></span>
        <Button look={pages[place + 1] ? 'plain' : 'primary'} keys={KEYS.finish} onclick={finish}>
          {hero ? 'Level up' : 'Add to the party'}
        </Button>
      </footer>
    </div>
    <section class="sheet scrolls" aria-label="The sheet so far">
      {#if outcome.kind === 'value'}
        <Preview creature={outcome.value} before={hero} />
      {:else}
        <p class="muted">{outcome.reason}</p>
      {/if}
    </section>
  {/if}
</div>

<style>
  .builder {
    display: grid;
    grid-template: minmax(0, 1fr) / 220px minmax(0, 1fr) clamp(260px, 26%, 360px);
    height: 100%;
  }
  .steps {
    gap: 6px;
    padding: 14px 12px 8px;
    background: var(--panel);
  }
  .steps h2 {
    padding: 0 8px 4px;
  }
  li button {
    width: 100%;
    padding: 7px 8px;
    border: 1px solid transparent;
    border-radius: 7px;
  }
  li button:hover:enabled,
  li [aria-current='step'] {
    background: var(--card);
  }
  li [aria-current='step'] {
    border-color: var(--accent);
  }
  .chip {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 700;
  }
  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  }
  .body {
    display: grid;
    align-content: start;
    gap: 12px;
    padding: 14px 20px;
  }
  .notes {
    display: grid;
    gap: 3px;
    padding: 0 20px;
  }
  .notes:has(p) {
    padding-block: 8px;
    background: color-mix(in srgb, var(--accent-fill) 9%, var(--ground));
  }
  footer {
    padding: 8px 20px;
  }
  .sheet {
    padding: 14px 16px;
    background: var(--panel);
  }
</style>
