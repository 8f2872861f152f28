import type { Connection } from '../places/connection.ts';
import type { Job, Place } from '../places/place.ts';

/** The most that a target may hold. docs/your-code.md states it. */
const MEGABYTES = 2048;

/** Starts a process that answers cases. */
export const serve = (place: Place, job: Job): Connection => place.start({ ...job, megabytes: MEGABYTES });
