# shellcheck shell=sh disable=SC2154
@UNPACK@

# check INPUT ANSWER <OUTPUT gives 42 for right, and 43 for wrong with a reason on stdout.
check() {
  unpack_challenge
  golfjudge check --trust-options "$work/challenge" "$1" - 2>&1
  case $? in
    0) return 42 ;;
    1) return 43 ;;
    *) return 3 ;;
  esac
}
