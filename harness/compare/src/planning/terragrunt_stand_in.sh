#!/usr/bin/env bash
# Terragrunt runs this in place of a tool. It notes the unit's `init` and `plan`, which planproof then runs itself.
# It needs bash, because other shells drop variables with names such as TF_VAR_max-size.
set -euo pipefail

deferred_init=.planproof-init

case $1 in
-version | --version | version)
  exec "$PLANPROOF_VERSION_TOOL" "$@"
  ;;
init)
  # Only the next command shows whether this folder is the unit's or a dependency's.
  printf '%s\0' "$@" >"$deferred_init"
  ;;
output)
  # The state of a dependency is read with the release that the user has today.
  if [[ -f $deferred_init ]]; then
    xargs -0 "$PLANPROOF_BASELINE_TOOL" <"$deferred_init" >/dev/null
    rm "$deferred_init"
  fi
  # As inputs of the unit, the outputs no longer say which of them are sensitive. The braces leave out any warning.
  "$PLANPROOF_BASELINE_TOOL" "$@" | tee "$PLANPROOF_NOTES/printed.$$"
  sed -n '/^{$/,/^}$/p' "$PLANPROOF_NOTES/printed.$$" >"$PLANPROOF_NOTES/outputs.$$"
  ;;
plan)
  [[ ! -f $deferred_init ]] || mv "$deferred_init" "$PLANPROOF_NOTES/init"
  printf '%s\0' "$@" >"$PLANPROOF_NOTES/plan"
  printf '%s' "$(pwd -P)" >"$PLANPROOF_NOTES/folder"
  env -0 >"$PLANPROOF_NOTES/environment"
  ;;
*)
  echo "Error: planproof does not let Terragrunt run \`$1\`" >&2
  exit 1
  ;;
esac
