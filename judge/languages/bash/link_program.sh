#!/bin/bash
# The header of a link to a program. Its comment lines are left out there.
golfjudge_test() {
  local label=$1 given=$2 expected=$3
  shift 3
  printf '%s -> %s    expected: %s\n' "$label" "$(printf %s "$given" | GOLFJUDGE_CASE=1 bash "$0" "$@")" "$expected"
}
