#!/bin/sh
# Reads an input on stdin. Exits 42 if it is valid, and 43 with a reason if not.
# shellcheck disable=SC1003,SC2016,SC2154

# The SHA-256 of each input that golfjudge validated when it wrote this. Any other needs golfjudge.
validated='
@DIGESTS@'

@UNPACK@

unpack_challenge
input=$work/input
cat >"$input"
digest=$(sha256sum <"$input") || exit 3
case $validated in *"${digest%% *}"*) exit 42 ;; esac

if ! command -v golfjudge >/dev/null; then
  echo "this input is not one of those exported, and golfjudge is not here to validate it"
  exit 43
fi
{ golfjudge solve --trust-options "$work/challenge" "$input" >/dev/null; } 2>&1
case $? in
  0) exit 42 ;;
  2) exit 43 ;;
  *) exit 3 ;;
esac
