import { World } from '../world.js';
import { Contacts } from './contacts.js';

export type { ColliderOptions } from './collider.js';
export { Grid } from './grid.js';

/** Makes `setCollider` work in every world. `World` does not import the solver, to keep it optional. */
export function enableContacts(): typeof World {
  World.Contacts = Contacts;
  return World;
}
