# Fills `licences` for snake_install_manual, which sets the variables in capitals.
cmake_policy(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/Gather.cmake)
cmake_path(ABSOLUTE_PATH MANUAL BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}/ NORMALIZE OUTPUT_VARIABLE licences)
cmake_path(ABSOLUTE_PATH licences)
cmake_path(APPEND licences licences)
foreach(list copyleft_parts other_parts snake_npm_folders)
    set_property(GLOBAL PROPERTY ${list} "")
endforeach()

# All of them, since some copyright files point to the wrong one. Those named must be there.
file(GLOB texts RELATIVE /usr/share/common-licenses /usr/share/common-licenses/*)
list(APPEND texts Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-1.1 MPL-2.0)
list(TRANSFORM texts PREPEND /usr/share/common-licenses/)
licence_copy(common-licenses ${texts})

include(${CMAKE_CURRENT_LIST_DIR}/../NpmPackages.cmake)
get_property(folders GLOBAL PROPERTY snake_npm_folders)
list(REMOVE_ITEM folders ${TYPESCRIPT_DIR} ${XTERM_DIR}) # Tests and linting only.
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH name)
    cmake_path(GET name FILENAME name)
    if(folder STREQUAL BOOLBASE_DIR) # Its tarball has no text.
        licence_from_archive(${name} node-boolbase)
    elseif(folder STREQUAL KEYPRESS_DIR)
        licence_copy(${name} ${folder}/README.md)
    else()
        file(GLOB texts ${folder}/LICENSE* ${folder}/NOTICE* ${folder}/ThirdPartyNotice*)
        licence_copy(${name} ${texts})
    endif()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/HexRuntime.cmake)

if(FOR_WINDOWS)
    include(${CMAKE_CURRENT_LIST_DIR}/Windows.cmake)
else()
    # Compiled in. The portable folder's Bundle.cmake adds its own parts and writes the file again.
    licences_of_packages(libb64-dev libdtl-dev nlohmann-json3-dev)
    set(remarks "This package holds no LGPL library. It loads the system's, and was built against:\n")
    foreach(package qt6-base-dev qt6-multimedia-dev qt6-speech-dev qt6-svg-dev libcsv-dev
            libjavascriptcoregtk-4.1-dev libseccomp-dev libsndfile1-dev libuchardet-dev)
        # Speech is optional.
        if(NOT package STREQUAL "qt6-speech-dev" OR EXISTS /usr/share/doc/${package})
            debian_sources(sources ${package})
            string(APPEND remarks "\n  ${sources}")
        endif()
    endforeach()
    write_sources("${remarks}")
endif()

file(GLOB_RECURSE texts RELATIVE $ENV{DESTDIR}${licences} $ENV{DESTDIR}${licences}/*)
list(TRANSFORM texts PREPEND ${licences}/)
list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${texts})
