# What only Windows needs: resources, the two faces of the program, and its DLLs and tools beside it.
enable_language(RC)
set(prefix $ENV{SNAKE_WINDOWS_CACHE}/prefix)
set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

macro(snake_compiler_file variable name)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
        OUTPUT_VARIABLE ${variable} OUTPUT_STRIP_TRAILING_WHITESPACE)
endmacro()

add_library(snake_manifest OBJECT manifest.rc)
target_link_libraries(snake_manifest INTERFACE $<TARGET_OBJECTS:snake_manifest>)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(picture ${PROJECT_SOURCE_DIR}/app/pictures/app.svg)
foreach(size 16 24 32 48 256)
    list(APPEND draw COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} ${picture} -o ${size}.png)
endforeach()
add_custom_command(OUTPUT snake-school.ico ${draw}
    COMMAND ${ICOTOOL} --create -o snake-school.ico 16.png 24.png 32.png 48.png --raw=256.png
    DEPENDS ${picture} VERBATIM)
configure_file(version.rc.in version.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/version.rc PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/snake-school.ico)
add_library(snake_identity OBJECT ${CMAKE_CURRENT_BINARY_DIR}/version.rc)
target_link_libraries(snake_identity INTERFACE snake_manifest)

add_executable(snake-school-launcher WIN32 launcher.cpp launcher.rc)
target_link_libraries(snake-school-launcher PRIVATE snake_identity -static)
set_target_properties(snake-school-launcher PROPERTIES OUTPUT_NAME "Snake School")
snake_warnings(snake-school-launcher)

# An executable either always has a console or never has one. So the app is a DLL, snake-school.exe
# opens the window, and snake-school.com, which a shell finds first, prints.
function(snake_windows_programs)
    add_library(snake-school-app SHARED ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/app.def)
    set_target_properties(snake-school-app PROPERTIES PREFIX "" LINKER_LANGUAGE CXX)
    target_link_libraries(snake-school-app PRIVATE snake_app)

    add_executable(snake-school-console main.cpp)
    set_target_properties(snake-school-console PROPERTIES OUTPUT_NAME snake-school SUFFIX .com
        ARCHIVE_OUTPUT_NAME snake-school-console)
    set_target_properties(snake-school PROPERTIES WIN32_EXECUTABLE ON)
    add_dependencies(snake-school snake-school-console)
    # With this, `*.js` stands for the files, which no shell here sees to.
    snake_compiler_file(expand_wildcards CRT_glob.o)
    foreach(target snake-school snake-school-console)
        target_include_directories(${target} PRIVATE .)
        target_link_libraries(${target} PRIVATE snake-school-app snake_identity ${expand_wildcards})
    endforeach()
endfunction()

# The version that Debian 12 has, so that both word a syntax error alike.
snake_npm_package(ESBUILD_WINDOWS_DIR @esbuild/win32-x64 0.17.0
    a0a52f47e2aee04f6d63c89c44422800ecb4bf8023f529e01688861eb004b661)

# The build folder runs as it is.
function(snake_put_beside folder)
    file(COPY ${ARGN} DESTINATION ${program}/${folder})
    if(folder STREQUAL .)
        set_property(GLOBAL APPEND PROPERTY SNAKE_FILES_BESIDE ${ARGN})
    endif()
endfunction()
foreach(name Core Gui Widgets PrintSupport Svg Multimedia TextToSpeech)
    snake_put_beside(. ${prefix}/bin/Qt6${name}.dll)
endforeach()
foreach(name libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
    snake_compiler_file(library ${name}.dll)
    snake_put_beside(. ${library})
endforeach()
snake_put_beside(. ${prefix}/bin/libcsv.dll ${prefix}/bin/libsndfile.dll ${prefix}/bin/libuchardet.dll
    ${ESBUILD_WINDOWS_DIR}/esbuild.exe ${CMAKE_CURRENT_SOURCE_DIR}/qt.conf)
snake_put_beside(compiler ${prefix}/compiler/)
file(COPY ${prefix}/bin/Qt6Test.dll DESTINATION ${program})
foreach(plugin platforms/qwindows platforms/qoffscreen iconengines/qsvgicon imageformats/qsvg
        imageformats/qjpeg imageformats/qgif texttospeech/qtexttospeech_sapi)
    cmake_path(GET plugin PARENT_PATH kind)
    snake_put_beside(plugins/${kind} ${prefix}/plugins/${plugin}.dll)
endforeach()
include(${PROJECT_SOURCE_DIR}/cmake/packaging/Fonts.cmake)
snake_put_beside(fonts ${fonts})
foreach(language de lv pl)
    snake_put_beside(translations /usr/share/qt6/translations/qtbase_${language}.qm)
endforeach()
