# Recipes for the sketches' compiler: a g++ that runs on Windows and compiles for Linux, so that a
# sketch becomes the same image, with the same messages, on both. docs/arduino.md describes it.

sketch_target=x86_64-linux-gnu

# An edit starts four of its programs, so each must start quickly: it loads no USER32, has no
# console, and can be mapped without a copy.
configure_compiler() {
    mkdir built
    sed -i '/CharLowerBuff/d' "$1/libiberty/lrealpath.c"
    local quick=--subsystem=windows,--entry=mainCRTStartup,--file-alignment=4096
    # With the manifest, paths are UTF-8.
    "$host-windres" -I"$here/../../cmake/windows" "$here/../../cmake/windows/manifest.rc" manifest.o
    # As text, a sketch would end at a Ctrl+Z. Wine's own fputc sends each line through the pipe by itself.
    "$host-gcc-posix" -O2 -c -o streams.o -include fcntl.h -include io.h -include stdio.h -x c - <<'END'
__attribute__((constructor)) static void binary(void) { for (int i = 0; i < 3; ++i) _setmode(i, _O_BINARY); }
int fputc(int sign, FILE *file) { return _fputc_nolock(sign, file); }
int putc(int sign, FILE *file) { return _fputc_nolock(sign, file); }
END
    (cd built && "../$1/configure" --build=$sketch_target --host="$host" --target=$sketch_target \
        --prefix=/compiler --disable-{nls,werror,multilib,shared,lto,plugin,plugins} \
        CC="$host-gcc-posix" CXX="$host-g++-posix" C{,XX}FLAGS=-O1 C{,XX}FLAGS_FOR_BUILD=-O0 \
        LDFLAGS="-static -s -Wl,$quick,$PWD/../manifest.o,$PWD/../streams.o" MAKEINFO=true "${@:2}")
}

recipe_gmp() {
    autoreconf --force --install
    configure_install --disable-assembly CFLAGS=-O1 CC_FOR_BUILD=gcc
}

recipe_mpfr4() {
    autoreconf --force --install
    configure_install --with-gmp="$prefix" CFLAGS=-O1
}

recipe_mpclib3() {
    autoreconf --force --install
    configure_install --with-gmp="$prefix" CFLAGS=-O1
}

recipe_binutils() {
    configure_compiler . --disable-{gprof,gprofng,libctf} --without-zstd
    make -C built -j"$(nproc)" all-gas all-ld MAKEINFO=true
    install -D built/gas/as-new.exe "$prefix/compiler/$sketch_target/bin/as.exe"
    install -D built/ld/ld-new.exe "$prefix/compiler/$sketch_target/bin/ld.exe"
}

recipe_gcc-12() {
    make -f debian/rules patch
    configure_compiler src --enable-languages=c++ --enable-checking=release --disable-{analyzer,bootstrap,multiarch} \
        --with-gcc-major-version-only --with-gmp="$prefix" --without-{isl,zstd}
    make -C built -j"$(nproc)" configure-gcc all-{libcpp,libdecnumber,libbacktrace,libcody,zlib} \
        all-build-{libiberty,libcpp}
    make -C built -j"$(nproc)" all-gcc TARGET-gcc="cc1plus.exe xg++.exe"
    install -D built/gcc/xg++.exe "$prefix/compiler/bin/g++.exe"
    install -D -t "$prefix/compiler/libexec/gcc/$sketch_target/12" built/gcc/cc1plus.exe
    # `as` cannot open a path that is not ASCII, as a user's temporary folder may be. So the object
    # file goes in the working folder.
    printf '*asm_options:\n%%a %%Y -o %%wsketch.o\n\n' >"$prefix/compiler/lib/gcc/$sketch_target/12/specs"
}

# The C++ library's headers, and the C library's that they include, to where that g++ looks.
copy_linux_headers() {
    local own=/usr/lib/gcc/$sketch_target/12/include to=$prefix/compiler/$sketch_target/include header
    for header in $(g++-12 -std=gnu++17 -D_GLIBCXX_ASSERTIONS -M -MT '' -x c++ - <<<'#include <bits/stdc++.h>' | tr -d ':\\'); do
        case $header in
        "$own"/*) install -D -m644 "$header" "$prefix/compiler${header#/usr}" ;;
        /usr/include/$sketch_target/*) install -D -m644 "$header" "$to${header#/usr/include/$sketch_target}" ;;
        *) install -D -m644 "$header" "$to${header#/usr/include}" ;;
        esac
    done
    # The Arduino board reads ELF images.
    install -D -m644 -t "$prefix/include" /usr/include/elf.h
    install -D -m644 /dev/null "$prefix/include/bits/auxv.h"
}
