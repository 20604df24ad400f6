export const ROOMS = ['Attic', 'Harbour', 'Garden', 'Tower'];
