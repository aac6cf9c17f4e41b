import { groupBy } from "@canarygate/files";
import { type Branch, type Exit, type Facts, inherited, type Moment, type Output } from "@canarygate/scripts";

/** Of the prints that come before or after a moment, only this many of the nearest count. */
const NEAREST = 24;

/** The prints of a branch, and the nearest branch around it that has any. */
interface Prints {
  own: Output[];
  outer?: Prints;
}

/** What a hook prints around each moment. It is indexed by branch, so that a gate's cost is linear in its rules. */
export class Timeline {
  private readonly outputs: Map<Branch, Output[]>;
  private readonly innerOutputs: Map<Branch | undefined, Output[]>;
  private readonly endings: Map<Branch, Exit[]>;
  private readonly prints: Record<"stdout" | "stderr", (branch: Branch) => Prints | undefined>;
  /** The branches in or below which something is written to stderr. */
  private readonly warning = new Set<Branch>();
  /** The first write to stderr after which the hook may go on. */
  private readonly firstWarning: number;

  constructor({ outputs, exits }: Facts) {
    this.outputs = groupBy(outputs, ({ branch }) => branch);
    this.innerOutputs = groupBy(outputs, ({ branch }) => branch.parent);
    this.endings = groupBy(
      exits.filter(({ reaches, program }) => reaches && !program),
      ({ branch }) => branch,
    );
    const printsTo = (stream: Output["stream"]) =>
      inherited<Prints | undefined>(undefined, (branch, outer) => {
        const own = this.outputs.get(branch)?.filter((output) => output.stream === stream);
        return own?.length ? { own, outer } : outer;
      });
    this.prints = { stdout: printsTo("stdout"), stderr: printsTo("stderr") };

    const warnings = outputs.filter(({ stream }) => stream === "stderr");
    this.firstWarning = warnings.find(({ branch }) => !this.endings.has(branch))?.order ?? Infinity;
    for (const warning of warnings)
      for (let branch: Branch | undefined = warning.branch; branch && !this.warning.has(branch); branch = branch.parent)
        this.warning.add(branch);
  }

  /** The exit that follows a moment in its own branch. */
  endingOf({ branch, order }: Moment): Exit | undefined {
    return this.endings.get(branch)?.find((exit) => exit.order > order);
  }

  /** What is certain to have been printed on the way to a moment. */
  printedBefore({ branch, order }: Moment, stream: "stdout" | "stderr"): Output[] {
    let found: Output[] = [];
    for (let prints = this.prints[stream](branch); prints && found.length < NEAREST; prints = prints.outer)
      found = [...prints.own.filter((output) => output.order < order).slice(-NEAREST), ...found];
    return found.sort((a, b) => a.order - b.order);
  }

  /** What follows a print in its own branch and stream, up to an exit. */
  printedAfter({ branch, order, stream }: Output, exit?: Exit): Output[] {
    const follows = (output: Output) =>
      output.stream === stream && output.order > order && output.order < (exit?.order ?? Infinity);
    return this.outputs.get(branch)?.filter(follows).slice(0, NEAREST) ?? [];
  }

  /** The script's own last words before an exit. */
  saidWith({ branch, order }: Exit): Output[] {
    return [...(this.outputs.get(branch) ?? []), ...(this.innerOutputs.get(branch) ?? [])]
      .filter((output) => output.order < order && output.stream !== "elsewhere" && !output.program)
      .sort((a, b) => a.order - b.order)
      .slice(-8);
  }

  /** Whether anything may be on stderr by then. Erring towards yes keeps a working refusal from being called silent. */
  mayHaveWarned(moment: Moment): boolean {
    return (
      this.firstWarning < moment.order ||
      this.warning.has(moment.branch) ||
      this.printedBefore(moment, "stderr").length > 0
    );
  }
}
