<!-- The DM's own writing, wherever it is shown. One click rolls dice, follows a link, ticks a box or shows a passage. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { headingKey, parseText, withBoxToggled } from '#shared/markdown/parse';
  import { pictureUrl } from '../storage/pictures.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import { followLink, getReach } from './link-clicks';
  import { explainPiece } from './live-pieces';
  import { clueBox, tickClue } from './night/clue-box';
  import { NoteHtml, targetsKey, type TextSource } from './note-html';
  import { rollAside } from './roll-aside';
  import { isOnDisplay, togglePassage } from './showing';

  interface Props {
    text: string;
    from?: TextSource;
    /** Stores the text after a box is ticked, and returns the problem or null. Without it no box can be ticked. */
    onwrite?: (text: string) => string | null;
  }

  const { text, from = {}, onwrite }: Props = $props();
  const reach = getReach();
  const { table, display } = reach;
  const { session, reader, notices } = table;
  /** The latest roll, which is shown beside its dice for as long as its step stands. */
  let rolled: { action: number; result: string; at: number; id?: string } | null = $state.raw(null);

  // These are derived separately, so that a step of play draws a long note again only if a link has changed.
  const source = $derived(text);
  const parsed = $derived(parseText(source));
  const targets = $derived(targetsKey(session.holdings, parsed, from));
  const pictures = $derived(JSON.stringify(from.pictures));
  const drawn = $derived.by(() => {
    void [parsed, targets, pictures, session.prep.campaign];
    return untrack(() => new NoteHtml(reach, parsed, from, onwrite !== undefined));
  });

  const partOf = (root: Element, action: number): HTMLElement | null =>
    root.querySelector(`[data-action="${action}"]`);

  function roll(formula: string, action: number): void {
    const result = rollAside(table, formula)?.aside;
    rolled = result ? { action, result, at: session.steps.length - 1, id: session.steps.at(-1)?.id } : null;
  }

  function act(event: MouseEvent, root: HTMLElement): void {
    const part = (event.target as Element).closest<HTMLElement>('[data-action]');
    const number = Number(part?.dataset.action);
    const action = drawn.actions[number];
    if (!part || !action) return;
    if (action.kind === 'tick') {
      const problem = onwrite?.(withBoxToggled(source, action.line)) ?? null;
      notices.say(problem);
      if (problem !== null) event.preventDefault();
      void tick().then(() => partOf(root, number)?.focus({ preventScroll: true }));
    } else if (action.kind === 'clue') {
      tickClue(table, action.clue, from);
      markClues(root);
    } else if (action.kind === 'piece') {
      if (action.piece.dice) roll(action.piece.dice, number);
      else explainPiece(session.system, action.piece, part);
    } else if (action.kind === 'show') togglePassage(reach, action.shown);
    // A double click must not run an encounter twice.
    else if (event.detail < 2)
      followLink(reach, action.link, action.from, part, action.isOnlyRead || event.shiftKey);
  }

  function markShown(root: HTMLElement): void {
    const { actions } = drawn;
    for (const part of root.querySelectorAll<HTMLElement>('.show, .picture')) {
      const action = actions[Number(part.dataset.action)];
      if (action?.kind === 'show') part.ariaPressed = String(isOnDisplay(display, action.shown));
    }
  }

  function markClues(root: HTMLElement): void {
    for (const [number, action] of drawn.actions.entries()) {
      const box = action.kind === 'clue' && partOf(root, number);
      if (box) Object.assign(box, clueBox(session.holdings, action.clue, from));
    }
  }

  function showRoll(root: HTMLElement): (() => void) | undefined {
    if (!rolled || !drawn.html || session.steps[rolled.at]?.id !== rolled.id) return undefined;
    const output = Object.assign(document.createElement('output'), { textContent: rolled.result });
    partOf(root, rolled.action)?.after(output);
    return () => output.remove();
  }

  function goToHeading(root: HTMLElement): void {
    const { heading } = reader;
    if (!heading || heading.note !== from.id) return;
    const key = headingKey(heading.text.replace(/^.*#/, ''));
    // It waits for the page around it, which scrolls to its top as it opens.
    requestAnimationFrame(() => {
      if (!root.isConnected) return;
      reader.heading = null;
      const headings = [...root.querySelectorAll<HTMLElement>('[data-heading]')];
      headings.find(({ dataset }) => dataset.heading === key)?.scrollIntoView({ block: 'start' });
    });
  }

  $effect(() => {
    void source;
    rolled = null;
  });
</script>

<div
  {@attach (root) => on(root, 'click', (event) => act(event, root))}
  {@attach markShown}
  {@attach markClues}
  {@attach showRoll}
  {@attach goToHeading}
>
  <Markdown html={drawn.html} urlOf={pictureUrl} />
</div>

<style>
  div :global {
    .text-link,
    .plays {
      text-align: left;
    }
    .dead {
      color: var(--muted);
      text-decoration-style: dashed;
    }
    .dead::after {
      content: '?' / '';
      font-size: 0.75em;
      vertical-align: top;
    }
    .plays,
    .show,
    output {
      padding: 0 0.4em;
      border: 1px solid var(--edge);
      border-radius: 5px;
      font-style: normal;
    }
    .plays {
      color: var(--accent);
    }
    .show {
      float: right;
      margin-left: 6px;
      font: 12px / 22px var(--body);
    }
    .plays:hover,
    .show:hover {
      border-color: var(--accent);
    }
    output,
    .show[aria-pressed='true'] {
      border-color: var(--accent-fill);
      background: var(--accent-fill);
      color: var(--on-accent);
      font-weight: 600;
    }
    output {
      margin-left: 0.3em;
    }
    .picture {
      max-width: 100%;
    }
    .picture[aria-pressed='true'] img {
      outline: 3px solid var(--accent);
      outline-offset: -3px;
    }
    /* A clue's box plays a step, so the line says that it is no ordinary one. */
    :has(> .clue)::after {
      content: 'clue';
      margin-left: 0.5em;
      color: var(--accent);
      font-size: 0.8em;
      white-space: nowrap;
    }
    :has(> .clue.is-secret)::after {
      content: 'secret clue';
      color: var(--foes);
    }
    .embedded {
      gap: 0.45em;
      padding: 0.4em 0.65em;
      border: 1px solid var(--line);
      border-radius: 6px;
    }
  }
</style>
