# Runs a function without bash's nocasematch, which would change what `case` matches.
# shellcheck disable=SC3044
_ascend_soc_call() {
  _ascend_soc_prefix=''
  if [ -z "${BASH_VERSION-}" ] || ! shopt -q nocasematch; then
    "$@"
    return
  fi
  shopt -u nocasematch
  _ascend_soc_call_status=0
  "$@" || _ascend_soc_call_status=$?
  shopt -s nocasematch
  return "$_ascend_soc_call_status"
}

_ascend_soc_say() {
  printf 'ascend_soc: %s\n' "$1" >&2
}

# Takes the caller's prefix, or fails with 2.
_ascend_soc_take_prefix() {
  case $1 in
    '' | [0-9]* | *[!ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_]*)
      _ascend_soc_say "the prefix '$1' is not a variable's name"
      return 2 ;;
  esac
  _ascend_soc_prefix=$1
}

# Sets the caller's PREFIX_$1 to $2. Only the checked prefix and our own names are evaluated.
_ascend_soc_assign() {
  eval "${_ascend_soc_prefix}_$1=\$2"
}
