# Recipes for the libraries other than Qt. Those under the LGPL become DLLs, which a user can replace.

quickjs_hooks=$here/../../core/sandbox/child/quickjs

# compile LIBRARY OPTIONS-AND-SOURCES...: for sources whose own build cannot cross-compile.
compile() {
    "$host-gcc-posix" -O2 -DNDEBUG -c "${@:2}"
    mkdir -p "$prefix/lib"
    rm -f "$prefix/lib/lib$1.a"
    "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe NAME: lets pkg-config find a library that `compile` has made.
describe() {
    mkdir -p "$prefix/lib/pkgconfig"
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: -L%s -l%s\n' \
        "$1" "$1" "$version" "$prefix/include" "$prefix/lib" "$1" >"$prefix/lib/pkgconfig/$1.pc"
}

configure_install() {
    ./configure --host="$host" --prefix="$prefix" CC="$host-gcc-posix" --disable-shared "$@"
    make -j"$(nproc)" install MAKEINFO=true
}

# QuickJS allocates at nearly every step, and Windows' own heap is slow at that. It has one thread,
# so it does without MinGW's slow thread-local variables.
recipe_mimalloc() {
    compile mimalloc -D__thread= -Iinclude src/static.c
    install -D -m644 -t "$prefix/include" include/mimalloc{,-override}.h
}

recipe_quickjs() {
    sed -E -i -f "$quickjs_hooks/hooks.sed" quickjs.c
    sed -E -i -f "$quickjs_hooks/values.sed" quickjs.h
    compile quickjs -I"$quickjs_hooks" -I"$prefix/include" -include stdlib.h -include string.h -include malloc.h \
        -include mimalloc-override.h -O3 -fno-gcse -fno-crossjumping -fwrapv -D_GNU_SOURCE -D__USE_MINGW_ANSI_STDIO -DCONFIG_VERSION="\"$version\"" \
        {quickjs,dtoa,libregexp,libunicode,cutils}.c
    install -D -m644 -t "$prefix/include" quickjs.h
}

recipe_libvterm() {
    make $(printf '%s\n' src/encoding/*.tbl | sed 's/tbl$/inc/')
    compile vterm -Iinclude src/*.c
    install -D -m644 -t "$prefix/include" include/*.h
    describe vterm
}

recipe_tree-sitter() {
    compile tree-sitter -Ilib/include -Ilib/src lib/src/lib.c
    install -D -m644 -t "$prefix/include/tree_sitter" lib/include/tree_sitter/*.h
    describe tree-sitter
}

recipe_libb64() {
    compile b64 -Iinclude src/cdecode.c
    install -D -m644 -t "$prefix/include/b64" include/b64/cdecode.h
}

recipe_argon2() {
    compile argon2 -Iinclude src/{argon2,core,encoding,opt,thread,blake2/blake2b}.c
    install -D -m644 -t "$prefix/include" include/argon2.h
}

recipe_libcsv() {
    mkdir -p "$prefix/bin" "$prefix/lib"
    "$host-gcc-posix" -O2 -shared libcsv.c -o "$prefix/bin/libcsv.dll" -Wl,--out-implib,"$prefix/lib/libcsv.dll.a"
    install -D -m644 -t "$prefix/include" csv.h
}

recipe_dtl() {
    install -D -m644 -t "$prefix/include/dtl" dtl/*.hpp
}

recipe_nlohmann-json3() {
    cmake_install -DJSON_BuildTests=OFF
}

recipe_xz-utils() {
    cmake_install -DBUILD_TESTING=OFF -DXZ_{NLS,DOC,TOOL_XZ,TOOL_XZDEC,TOOL_LZMADEC,TOOL_LZMAINFO}=OFF
}

recipe_uchardet() {
    cmake_install -DBUILD_{BINARY,STATIC}=OFF
}

recipe_libogg() {
    cmake_install -DBUILD_TESTING=OFF -DINSTALL_DOCS=OFF
}

recipe_libvorbis() {
    cmake_install
}

recipe_flac() {
    cmake_install -DBUILD_{CXXLIBS,DOCS,EXAMPLES,PROGRAMS,TESTING}=OFF -DINSTALL_MANPAGES=OFF \
        -DWITH_{FORTIFY_SOURCE,STACK_PROTECTOR}=OFF -DENABLE_MULTITHREADING=OFF
}

recipe_opus() {
    cmake_install -DOPUS_{FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
}

recipe_mpg123() {
    configure_install --enable-static --disable-components --enable-libmpg123 --with-cpu=generic_fpu
}

recipe_lame() {
    configure_install --disable-frontend --disable-decoder
}

recipe_libsndfile() {
    cmake_install -DBUILD_SHARED_LIBS=ON -DBUILD_{EXAMPLES,PROGRAMS,TESTING}=OFF -DENABLE_CPACK=OFF \
        -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_C_STANDARD_LIBRARIES="-lshlwapi"
    # It leaves out, with no error, a format whose library it does not find.
    grep -q 'HAVE_MPEG 1' built/src/config.h
    grep -q 'HAVE_EXTERNAL_XIPH_LIBS 1' built/src/config.h
}

recipe_rapidcheck() {
    cmake_install -DCMAKE_CXX_FLAGS_RELEASE=-O0
}
