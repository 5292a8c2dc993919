#!/bin/bash
drawn=$RANDOM
read -r n
echo $(((n + drawn) * 2 - 2 * drawn))
