# Lays out the folder of a step, with the state that the steps before it left.
use() {
  cp -R -- "$here/$1" "$work/next"
  if [ -f "$work/now/terraform.tfstate" ]; then cp "$work/now/terraform.tfstate" "$work/next"; fi
  rm -rf "$work/now"
  mv "$work/next" "$work/now"
  "$binary" -chdir="$work/now" get >/dev/null 2>&1 || true
}

# Succeeds if the binary does. A plan that has changes exits with 2.
tf() {
  printf '\n$ %s %s\n' "${binary##*/}" "$*"
  code=0
  SERVED"$binary" -chdir="$work/now" "$@" 2>&1 || code=$?
  printf '\n(exit code %s)\n' "$code"
  [ "$code" -eq 0 ] || [ "$code" -eq 2 ]
}
