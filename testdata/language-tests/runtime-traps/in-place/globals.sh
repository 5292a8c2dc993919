#!/bin/bash
# Changes variables, functions, options, traps and descriptors.
read -r n
declare -ri total=$((total + n))
shopt -q extglob || trap 'echo $((total * 2)) >&3' EXIT
shopt -s extglob
read() { n=0; }
exec 3>&1 1>&2 <&-
echo "$n"
