<script lang="ts">
  interface Props {
    name: string;
    detail: string;
    current: boolean;
    /** Its list does the scrolling, so the current row does not bring itself into sight. */
    staysPut?: boolean;
    onclick: () => void;
  }

  /** A row of the list at the side of a screen. A click opens that entry's page. */
  const { name, detail, current, staysPut = false, onclick }: Props = $props();
</script>

<button
  class="stack"
  aria-current={current}
  {onclick}
  {@attach (button) => void (current && !staysPut && button.scrollIntoView({ block: 'nearest' }))}
>
  <strong class="clipped bold">{name}</strong>
  <small class="muted clipped">{detail}</small>
</button>

<style>
  button {
    width: 100%;
    padding: 5px 8px;
    border: 1px solid transparent;
    border-radius: 8px;
    content-visibility: auto;
    contain-intrinsic-height: auto 36px;
  }
  button:hover {
    background: var(--card);
  }
  button[aria-current='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent-fill) 9%, var(--panel));
  }
</style>
