export interface Location {
  file: string;
  line?: number;
}

/** Something that kept a check from being made. The message names the cause and, if there is one, the cure. */
export interface Problem {
  message: string;
  location?: Location;
}

/** Ends a command with exit status 2: there is no verdict on the code. */
export class CannotCheck extends Error {
  readonly problems: Problem[];

  constructor(problems: string | Problem[]) {
    const list = typeof problems === 'string' ? [{ message: problems }] : problems;
    super(list.map(describeProblem).join('\n'));
    this.name = 'CannotCheck';
    this.problems = list;
  }
}

/** The team's function was not found, as it would not be on any other machine. */
export class NoSuchFunction extends CannotCheck {}

export function describeProblem({ message, location }: Problem): string {
  return location ? `${describeLocation(location)}: ${message}` : message;
}

export function describeLocation({ file, line }: Location): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function distinctProblems(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}
