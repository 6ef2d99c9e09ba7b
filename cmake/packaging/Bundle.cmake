# Completes the portable folder with what it would otherwise need from Debian's packages.
# Everything is a plain file, since a USB stick's file system has no links.
cmake_policy(VERSION 3.25)
set(program $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/program)
set(sources)

function(bundle file folder)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH ${file} real)
    file(MAKE_DIRECTORY ${program}/${folder})
    file(COPY_FILE ${real} ${program}/${folder}/${name})
    set(sources ${sources} ${real} PARENT_SCOPE)
endfunction()

set(plugins)
foreach(plugin platforms/libqxcb platforms/libqoffscreen iconengines/libqsvgicon
        imageformats/libqsvg imageformats/libqjpeg imageformats/libqgif
        platforminputcontexts/libcomposeplatforminputcontextplugin
        printsupport/libcupsprintersupport texttospeech/libqtexttospeech_speechd)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle(${QT_PLUGINS}/${plugin}.so plugins/${kind})
    list(APPEND plugins ${QT_PLUGINS}/${plugin}.so)
endforeach()

foreach(language de lv pl)
    bundle(${QT_TRANSLATIONS}/qtbase_${language}.qm translations)
endforeach()
bundle(${ESBUILD} .)

include(${CMAKE_CURRENT_LIST_DIR}/Fonts.cmake)
foreach(font ${fonts})
    bundle(${font} fonts)
endforeach()

# The C and C++ runtimes are the system's: every Linux has them, and its own programs need its own.
file(GLOB executables ${program}/snake-school*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${executables} MODULES ${plugins}
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|pthread|rt|resolv|gcc_s|stdc\\+\\+)\\.so")
# A library that is reached through both /lib and /usr/lib is reported as a conflict.
foreach(name ${twice_FILENAMES})
    list(GET twice_${name} 0 library)
    list(APPEND libraries ${library})
endforeach()
foreach(library ${libraries})
    bundle(${library} lib)
endforeach()

# snake_install_manual has run, and left these functions.
licences_of_files(${sources})
write_sources("The libraries in program/lib and program/plugins are Debian's builds, unchanged. They are loaded
at run time, and you may replace them with your own.")
