import { quote } from "@canarygate/shell";
import { MAX_TEXT, TRACE_VARIABLE } from "./trace.ts";

/**
 * A program that stands in front of the real jq and records its stdin, which shows whose keys a filter looks up. A shell
 * function won't do, since hooks test what `command -v jq` prints.
 */
export function jqRecorder(real: string): string {
  return String.raw`#!/bin/sh
# A version manager's shim must not find this script again.
PATH=${"$"}{PATH##*"${"$"}{0%/*}":}
operands=0
for word; do
  case $word in
    --arg|--argjson|--slurpfile|--rawfile) operands=$((operands - 2)) ;;
    --indent) operands=$((operands - 1)) ;;
    --null-input|--version|--help|-[hV]|-n*|-[!-]*n*) operands=99 ;;
    -*) ;;
    *) operands=$((operands + 1)) ;;
  esac
done
[ $operands -le 1 ] || exec ${quote(real)} "$@"
text=$(cat; echo .)
printf '\036jq\037%s\037%.${MAX_TEXT}s' "$*" "${"$"}{text%.}" >>"$${TRACE_VARIABLE}"
printf %s "${"$"}{text%.}" | ${quote(real)} "$@"
`;
}
