<script lang="ts"></script>

<p class="muted">No note is pinned.</p>
