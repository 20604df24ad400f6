<script lang="ts">
  import 'spring-panel/carousel';
  import 'spring-panel/sheet';
  import { ROOMS } from '../shared/rooms';

  const rooms = $state([...ROOMS]);
  let index = $state(1);
  let isOpen = $state(false);
</script>

<spring-carousel
  loop
  controls
  label="Rooms"
  {index}
  onchange={(event) => (index = event.currentTarget.index)}
>
  {#each rooms as room (room)}
    <section>{room}</section>
  {/each}
</spring-carousel>
<button id="first" onclick={() => (index = 0)}>First</button>
<button id="drop" onclick={() => rooms.shift()}>Drop the first</button>
<button id="book" aria-expanded={isOpen} onclick={() => (isOpen = true)}>
  Book {rooms[index]}
</button>
<spring-sheet label="Booking" open={isOpen} onclose={() => (isOpen = false)}>
  <button id="done" onclick={() => (isOpen = false)}>Done</button>
</spring-sheet>
