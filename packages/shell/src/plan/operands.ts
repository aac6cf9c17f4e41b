import type { ArithmeticExpression, CommandArgument, TestExpression, WordPart } from "unbash";
import { staticValue } from "../syntax/expand.ts";
import type { Trace } from "./context.ts";
import { ANY_STATUS, FORGET, type Operand, type Step, UNKNOWN, ZERO } from "./step.ts";

/** Reads a word such as `1`, `$?`, `"$rc"` or `${PIPESTATUS[0]}`. */
export function readOperand(word: CommandArgument | undefined, trace: Trace): Operand {
  if (word?.type !== "Word") return UNKNOWN;
  const value = staticValue(word);
  return value === undefined ? partsOperand(word.parts ?? [], trace) : { type: "literal", value };
}

function partsOperand([part, ...others]: readonly WordPart[], trace: Trace): Operand {
  if (!part || others.length > 0) return UNKNOWN;
  if (part.type === "DoubleQuoted") return partsOperand(part.parts, trace);
  if (part.type === "SimpleExpansion") return variable(part.text.slice(1), trace);
  if (part.type === "ArithmeticExpansion") return arithmeticOperand(part.expression, trace);
  if (part.type !== "ParameterExpansion" || part.prefix) return UNKNOWN;
  const name = part.index ? `${part.parameter}[${part.index.value}]` : part.parameter;
  if (!part.operation) return variable(name, trace);
  const fallback = part.operation.type === "Default" && part.operation.operator.endsWith("-") && part.operation.operand;
  return fallback && !fallback.parts ? variable(name, trace, fallback.value) : UNKNOWN;
}

function variable(written: string, trace: Trace, fallback?: string): Operand {
  const name = written === "PIPESTATUS" ? "PIPESTATUS[0]" : written;
  if (name.includes("[") && !/^PIPESTATUS\[\d+\]$/.test(name)) return UNKNOWN;
  trace.statusVariables.add(name);
  return { type: "variable", name, fallback };
}

function arithmeticOperand(expression: ArithmeticExpression | undefined, trace: Trace): Operand {
  if (expression?.type === "ArithmeticBinary" && ["+", "|", "||"].includes(expression.operator)) {
    return { type: "sum", terms: [expression.left, expression.right].map((term) => arithmeticOperand(term, trace)) };
  }
  if (expression?.type !== "ArithmeticWord") return UNKNOWN;
  if (expression.parts) return partsOperand(expression.parts, trace);
  if (/^\d+$/.test(expression.value)) return { type: "literal", value: expression.value };
  return variable(expression.value.replace(/^\$/, ""), trace);
}

function comparison(left: Operand, operator: string, right: Operand): Step {
  const equals: Step = { type: "equals", left, right };
  if (["-eq", "=", "=="].includes(operator)) return equals;
  const isAboveZero = operator === "-gt" && right.type === "literal" && right.value === "0";
  return isAboveZero || operator === "-ne" || operator === "!=" ? { type: "not", step: equals } : ANY_STATUS;
}

/** `test` and `[`, without the closing bracket. */
export function planTestBuiltin(args: readonly CommandArgument[], trace: Trace): Step {
  const [left, operator, right] = args;
  if (args.length !== 3 || operator?.type !== "Word") return ANY_STATUS;
  return comparison(readOperand(left, trace), operator.value, readOperand(right, trace));
}

export function planTestExpression(expression: TestExpression, trace: Trace): Step {
  switch (expression.type) {
    case "TestBinary":
      return comparison(readOperand(expression.left, trace), expression.operator, readOperand(expression.right, trace));
    case "TestLogical": {
      const steps = expression.operands.map((operand) => planTestExpression(operand, trace));
      return { type: "andOr", steps, operators: steps.slice(1).map(() => expression.operator) };
    }
    case "TestGroup":
      return planTestExpression(expression.expression, trace);
    default:
      return ANY_STATUS;
  }
}

export function planArithmetic(expression: ArithmeticExpression | undefined, trace: Trace): Step {
  if (expression?.type === "ArithmeticWord") return comparison(arithmeticOperand(expression, trace), "!=", ZERO);
  if (expression?.type !== "ArithmeticBinary" || !["==", "!=", ">"].includes(expression.operator)) return FORGET;
  const { left, operator, right } = expression;
  const asInTest = operator === ">" ? "-gt" : operator;
  return comparison(arithmeticOperand(left, trace), asInTest, arithmeticOperand(right, trace));
}
