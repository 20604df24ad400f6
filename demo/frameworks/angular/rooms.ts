import '@angular/compiler';
import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import 'spring-panel/carousel';
import 'spring-panel/sheet';
import { ROOMS } from '../shared/rooms';

@Component({
  selector: 'main',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <spring-carousel
      #slides
      loop
      controls
      label="Rooms"
      [index]="index()"
      (change)="index.set(slides.index)"
    >
      @for (room of rooms(); track room) {
        <section>{{ room }}</section>
      }
    </spring-carousel>
    <button id="first" (click)="index.set(0)">First</button>
    <button id="drop" (click)="rooms.set(rooms().slice(1))">Drop the first</button>
    <button id="book" [attr.aria-expanded]="isOpen()" (click)="isOpen.set(true)">
      Book {{ rooms()[index()] }}
    </button>
    <spring-sheet label="Booking" [open]="isOpen()" (close)="isOpen.set(false)">
      <button id="done" (click)="isOpen.set(false)">Done</button>
    </spring-sheet>
  `,
})
class Rooms {
  readonly rooms = signal(ROOMS);
  readonly index = signal(1);
  readonly isOpen = signal(false);
}

await bootstrapApplication(Rooms);
