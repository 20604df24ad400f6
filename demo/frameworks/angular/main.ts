// Compiles the template in the browser, so that Vite needs no plugin. The Angular CLI does it ahead.
import '@angular/compiler';
import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app';

await bootstrapApplication(App);
