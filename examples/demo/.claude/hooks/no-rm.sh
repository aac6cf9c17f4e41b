#!/bin/sh
event=$(cat)

case "$event" in
  *"rm -rf"*)
    echo "Blocked: recursive deletes are not allowed." >&2
    exit 1
    ;;
esac
