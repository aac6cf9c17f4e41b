#!/bin/sh
if grep -qE 'git push.* (--force|-f)'; then
  echo "Blocked: force pushes rewrite shared history." >&2
  exit 2
fi
