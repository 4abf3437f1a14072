#!/bin/sh
# Written by planproof. Usage: run PATH-TO-BINARY
# It works in a temporary folder, and changes nothing here.
set -eu

if [ $# -ne 1 ]; then
  echo "usage: $0 PATH-TO-BINARY" >&2
  exit 2
fi
binary=$1
here=$(dirname -- "$0")
# PROVIDER

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM

# Settings for the reader's own work must not change the result.
unset TF_CLI_ARGS TF_CLI_ARGS_plan TF_CLI_ARGS_apply TF_CLI_ARGS_show TF_DATA_DIR TF_WORKSPACE TF_IN_AUTOMATION
export CHECKPOINT_DISABLE=1

