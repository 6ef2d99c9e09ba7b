# What only the Windows packages hold.
if(NOT WINDOWS_CACHE)
    set(WINDOWS_CACHE $ENV{SNAKE_WINDOWS_CACHE})
endif()
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../../scripts/windows/versions.txt packages REGEX "^[^#]")
list(TRANSFORM packages REPLACE " .*" "")
list(REMOVE_ITEM packages rapidcheck) # Tests only.
foreach(package ${packages})
    set(folder ${WINDOWS_CACHE}/prefix/licences/${package})
    set(revision)
    if(EXISTS ${folder}/version)
        file(STRINGS ${folder}/version revision)
    endif()
    if("${revision}" STREQUAL "")
        message(FATAL_ERROR "${folder} has no version. Run scripts/windows/dependencies.")
    endif()
    licence_of_part(${package} ${folder}/copyright ${package}=${revision})
endforeach()

licence_copy(qt6-base ${WINDOWS_CACHE}/prefix/licences/qt6-base/D3D12MemoryAllocator.txt)

# MinGW's runtime, and the headers that sketches include.
licences_of_packages(gcc-mingw-w64-x86-64-posix-runtime mingw-w64-x86-64-dev
    libc6-dev libgcc-12-dev libstdc++-12-dev linux-libc-dev)

include(${CMAKE_CURRENT_LIST_DIR}/../packaging/Fonts.cmake)
licences_of_files(${fonts})
licences_of_packages(qt6-translations-l10n)

# npm's esbuild.exe comes with no text. Debian has the same version, and the same series of Go.
licence_copy(esbuild /usr/share/doc/esbuild/copyright)
licence_from_archive(esbuild/go golang-1.19)
licence_from_archive(esbuild/go-x-sys golang-golang-x-sys-dev)

file(READ ${CMAKE_CURRENT_LIST_DIR}/windows.txt remarks)
write_sources("${remarks}")
