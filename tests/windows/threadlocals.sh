#!/usr/bin/env bash
# MinGW frees a thread's variables before it calls their destructors, which then spoil the heap.
# So no DLL may have a thread_local with a destructor; QThreadStorage is safe.
# Usage: threadlocals.sh OBJDUMP FOLDER
set -euo pipefail
find "$2" -name '*.dll' ! -name 'libstdc++*' -exec "$1" --private-headers {} + |
    awk '/file format/ { file = $1; ++read } /__cxa_thread_atexit/ { print file, $NF; ++found }
         END { exit found || !read }'
