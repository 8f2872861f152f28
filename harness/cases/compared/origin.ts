import { digest } from '../../text/digest.ts';

/** A short name for some cases, or for all that they are made from. */
export const originOf = (made: unknown) => digest(JSON.stringify(made), 6);
