import { extname, resolve } from "node:path";
import { type CoverageFormat, type ReportFormat, reportFormats } from "@canarygate/report";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parseText } from "./values.ts";

export type OutputFormat = ReportFormat | CoverageFormat;

interface OutputFile<Format = OutputFormat> {
  file: string;
  format: Format;
}

export interface ReportFlags {
  format?: OutputFormat;
  output?: Array<OutputFile<OutputFormat | undefined>>;
  strict?: boolean;
}

export interface Outputs {
  stdout: OutputFormat;
  files: OutputFile[];
}

const BY_EXTENSION: Record<string, OutputFormat> = {
  ".json": "json",
  ".sarif": "sarif",
  ".xml": "junit",
  ".md": "markdown",
  ".html": "html",
};

function formatOfFile(file: string): OutputFormat {
  return BY_EXTENSION[extname(file).toLowerCase()] ?? "text";
}

export function addReportFlags(command: Command, formats: readonly OutputFormat[] = reportFormats): Command {
  const parseOutput = (value: string, earlier: ReportFlags["output"] = []) => {
    const [, name, file = value] = /^([a-z]+)=(.*)$/s.exec(value) ?? [];
    const format = formats.find((known) => known === name);
    if (name && !format) throw new InvalidArgumentError(`The formats are ${formats.join(", ")}.`);
    if (earlier.some((other) => resolve(other.file) === resolve(file)))
      throw new InvalidArgumentError("Another --output names that file already, and would be overwritten.");
    if (file === "-") throw new InvalidArgumentError("To print the report, leave --output out.");
    return [...earlier, { file: parseText(file), format }];
  };
  // Text under a name such as `out.sarif` would fail only later, in whatever reads it.
  const checkExtensions = () => {
    const { format, output = [] } = command.opts<ReportFlags>();
    const isOther = (file: string) => !formats.includes(formatOfFile(file));
    const wrong = output.find((one) => !(one.format ?? format) && isOther(one.file));
    if (wrong) command.error(`this command can't write ${wrong.file}: its formats are ${formats.join(", ")}`);
  };
  return command
    .hook("preAction", checkExtensions)
    .optionsGroup("Output:")
    .addOption(new Option("--format <format>", "the report's format, text by default").choices(formats))
    .option(
      "--output <file>",
      "save the report there and print text; FORMAT=FILE sets a file's format (repeatable)",
      parseOutput,
    )
    .option("--strict", "warnings fail the run too");
}

/** `--format` goes to the files that name none. Without such files, it goes to stdout. */
export function outputsOf({ format, output = [] }: ReportFlags): Outputs {
  const files = output.map(({ file, format: own }) => ({
    file,
    format: own ?? format ?? formatOfFile(file),
  }));
  const taken = output.some((file) => file.format === undefined);
  return { stdout: taken ? "text" : (format ?? "text"), files };
}
