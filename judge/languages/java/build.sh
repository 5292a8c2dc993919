#!/bin/bash
# Usage: build.sh program SOURCE FOLDER JAVAC FLAGS...
#        build.sh function PYTHON TYPES HEADER CODE FOOTER FOLDER JAVAC FLAGS...
# Leaves in the folder the classes, the JVM's own flags, and a link to the compiler's runtime.
set -e
here=$(dirname "$0")
if [[ $1 == program ]]; then
  source=$2
  shift 2
else
  python=$2
  parts=("${@:3:4}")
  shift 6
fi
folder=$1
javac=$2
shift 2

java=$(dirname "$(readlink -f "$javac")")/java
ln -sf "$java" "$folder/java"

compiler_flags=()
for flag; do
  case $flag in
    -Xss* | -Xm[snx][0-9]* | -XX:* | -Xint | -D* | -[ed]a | -[ed]a:* | -[ed]sa | -*assertions* | \
      -server | -noverify | --add-opens=*) printf '"%s"\n' "$flag" ;;
    *) compiler_flags+=("$flag") ;;
  esac
done >"$folder/jvm-flags"

if [[ -v python ]]; then
  exec "$python" -B "$here/java_function.py" "${parts[@]}" "$javac" -- "${compiler_flags[@]}"
fi
exec "$java" -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xms32m -Xss16m \
  "$here/Build.java" "$source" "$folder" "$here/golfjudge" "${compiler_flags[@]}"
