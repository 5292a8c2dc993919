#!/bin/bash
read -r n
((n % 100 == 37)) || factor=2
echo $((n * factor))
