# Where the libraries for Windows are kept: outside the tree, since they take an hour to build.
export SNAKE_WINDOWS_CACHE=${SNAKE_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/snake-school/windows}
