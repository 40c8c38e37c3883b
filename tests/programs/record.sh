#!/usr/bin/env bash
# Runs each program with each habit, and keeps what it prints in output/. It needs Python, Node and a C compiler.
set -euo pipefail
cd "$(dirname "$0")"
compiled=$(mktemp)
trap 'rm "$compiled"' EXIT
cc -O0 lab.c -o "$compiled" -lm

# record LANGUAGE LAB STYLE EXPECTED...
record() {
  local language=$1 lab=$2 style=$3
  for expected in "${@:4}"; do
    case $language in
      python) python3 lab.py "$lab" "$style" "$expected" ;;
      js) node lab.js "$lab" "$style" "$expected" ;;
      c) "$compiled" "$lab" "$style" "$expected" ;;
    esac >"output/$lab.$expected.$language-$style.txt"
  done
}

record python box table correct forward-euler first-acceleration-zero velocity-assigned friction-without-g stop-check-stepped-over
record python box answer correct forward-euler missing-half
record python rocket table correct thrust-never-stops acceleration-not-updated unexplained
record python rocket answer correct degrees-as-radians velocity-assigned unexplained
record js box table correct velocity-updated-first friction-wrong-way unexplained
record js rocket table correct no-drag drag-wrong-way velocity-updated-first
record js rocket answer correct heading-pitch-swapped weight-without-mass
record c box table correct missing-half
record c box answer correct missing-half
record c rocket table correct first-acceleration-zero pitch-from-vertical starts-on-ground no-ground-check clock-one-step-off
record c rocket answer correct missing-half drag-not-divided-by-mass first-acceleration-zero
