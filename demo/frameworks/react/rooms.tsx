import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'spring-panel/carousel';
import 'spring-panel/sheet';
import { ROOMS } from '../shared/rooms';

function Rooms() {
  const [rooms, setRooms] = useState(ROOMS);
  const [index, setIndex] = useState(1);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <spring-carousel
        loop
        controls
        label="Rooms"
        index={index}
        onchange={(event) => setIndex(event.currentTarget.index)}
      >
        {rooms.map((room) => (
          <section key={room}>{room}</section>
        ))}
      </spring-carousel>
      <button id="first" onClick={() => setIndex(0)}>
        First
      </button>
      <button id="drop" onClick={() => setRooms(rooms.slice(1))}>
        Drop the first
      </button>
      <button id="book" aria-expanded={isOpen} onClick={() => setOpen(true)}>
        Book {rooms[index]}
      </button>
      <spring-sheet label="Booking" open={isOpen} onclose={() => setOpen(false)}>
        <button id="done" onClick={() => setOpen(false)}>
          Done
        </button>
      </spring-sheet>
    </>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <Rooms />
  </StrictMode>,
);
