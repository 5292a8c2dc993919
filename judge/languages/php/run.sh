#!/bin/sh
# Usage: run.sh SOURCE COMMAND... -- ARGUMENTS...
# Puts the source after the command: its text if the last flag is -r or -R, or else its name.
source=$1
shift
export GOLFJUDGE_PRELUDE="${0%/*}/prelude.php"
last=
placed=
for word; do
  shift
  if [ "$word" != -- ] || [ -n "$placed" ]; then
    set -- "$@" "$word"
    last=$word
    continue
  fi
  placed=yes
  case $last in
    -[rR] | -n[rR]) set -- "$@" "require_once getenv('GOLFJUDGE_PRELUDE');$(cat "$source")" -- ;;
    -[fF] | -n[fF]) set -- "$@" "$source" -- ;;
    *)
      # Without an opening tag, a function would only be printed.
      if ! grep -q '<?' "$source" && grep -Eq '^(\$[a-z]+=)?(fn|function)\b' "$source"; then
        set -- "$@" -r ';' --
      else
        set -- "$@" -f "$source" --
      fi
      ;;
  esac
done
exec "$@"
