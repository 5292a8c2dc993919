#!/bin/bash
# Starts other programs, which must not find the server in their environment.
echo $(($(cat) * 2))
! env | grep -e LD_PRELOAD -e GOLFJUDGE
