<script lang="ts">
</script>

<div class="page"></div>
