import type { Recipe } from '../../places/cache.ts';
import type { Location } from '../../problem.ts';
import type { Sources } from './sources.ts';

/** A team's file, under the name that the compiler knows it by. */
export interface Unit {
  name: string;
  path: string;
  source: string;
}

/** A team's Swift, and the way to build it: as loose files, or through its package. */
export interface Project {
  /** The name of the module that is called. */
  module: string;
  /** That module's files. */
  checked: Unit[];
  /** Those, and the files of the package's other targets. */
  units: Unit[];
  /** The text of Package.swift, if it is built through one. */
  manifest?: string;
  /** How it was named, for the commands that messages propose. */
  given: { paths: string[]; host?: string };
  /** Tells apart any two projects whose builds may differ. */
  identity: string;
  /** Builds a program for release, with these further flags for the compiler. */
  recipe(layout: Layout, flags: string[]): Promise<Recipe>;
}

/** The module as it is compiled. */
export interface Layout {
  /** By unit name, with our glue after their last line. A unit that is absent is left out. */
  sources: Sources;
  /** Further files of ours in the module, by name. */
  added: Sources;
  /** The statement that serves the calls. */
  serve: string;
  /** The unit with top-level statements. */
  script?: string;
}

/** The compiler and its tools give a name of ours in full, or after `./`. */
export const unitNamed = (name: string, units: Unit[]) =>
  units.find((unit) => `/${name}`.endsWith(`/${unit.name}`));

export const locationIn = ({ path }: Unit, line: number): Required<Location> => ({ file: path, line });
