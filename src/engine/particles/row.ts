// A particle is one row of a typed array. These are the offsets of its numbers.
export const X = 0;
export const Y = 1;
export const PREVIOUS_X = 2;
export const PREVIOUS_Y = 3;
export const VX = 4;
export const VY = 5;
export const AGE = 6;
/** 0 in a row that is free. */
export const LIFETIME = 7;
export const SIZE = 8;
export const SPIN = 9;
/** From 0 up to 1: chooses its colour and its shape. */
export const LOT = 10;
/** 1 if it is of the stream, 0 if of a burst. */
export const STREAMED = 11;
export const ROW_LENGTH = 12;
